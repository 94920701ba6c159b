import{a as d}from"./chunk-MH4TNYGW.js";import{_ as c,a as r,d as i,e as n,i as a,r as s}from"./chunk-AL5BRP26.js";var o=c("dialog"),m=()=>{},p=()=>o.close(),e=new AbortController;function k(t,l,f=""){return m(),e.abort(),e=new AbortController,o.className=f,m=s(()=>{let g=r`<div class="dialog-body">
      <div class="heading">
        <h2 id="dialog-title">${t}</h2>
        <button class="square quiet" aria-label=${a("Close")} @click=${p}>${d("close")}</button>
      </div>
      ${l()}
    </div>`;i(n(l,g),o)}),o.showModal(),e.signal}o.addEventListener("close",()=>o.open||e.abort());o.addEventListener("click",({target:t})=>t===o&&p());export{p as a,k as b};
