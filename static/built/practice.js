import{a as C,b as g,e as E,f as _}from"./chunk-5BIAOC52.js";import{a as S,b as q}from"./chunk-S6XWCT2V.js";import"./chunk-AHOFX2RQ.js";import"./chunk-MH4TNYGW.js";import{b as $}from"./chunk-LF522YYB.js";import{$ as l,G as y,I as d,_ as s,a as t,c as v,h as k,i as e,j as x,k as w,p as f}from"./chunk-AL5BRP26.js";import"./chunk-WOT6VMZA.js";var A=["w₁","w₂","b"],h=({before:o,after:a})=>String(o)!==String(a),D=o=>t`<tr class=${h(o)?"strong":""}>
  ${[o.epoch,d(o.x),...[o.score,...o.after].map(a=>y(a))].map(a=>t`<td>${a}</td>`)}
</tr>`;function L({seed:o,rate:a,tie:N,visits:i},P){let r=f(Math.min(C.value.practice[o]??0,i.length)),u=f(""),p=n=>Object.assign(u,{value:n});function R(n){let c=i[r.value],m=_({...c,rate:a,tie:N},n);if(m)return p(m);p(h(c)?e("Right: point {n} was a mistake.",{n:c.point}):e("Right: point {n} changes nothing.",{n:c.point})),r.value++,g("practice",String(o),r.value),s("exercise").querySelector("input, a")?.focus()}function W({epoch:n,point:c,x:m,d:b,before:U}){let V=b>0?e("blue"):e("red"),z={epoch:n,n:c,place:d(m),colour:t`<b class=${b>0?"blue":"red"}>${V}</b>`},B=x("Epoch {epoch}, point {n}: {place} is {colour}. What are the weights after it? Leave them as they are if it is no mistake.",z);return t`<p data-testid="question">${B}</p>
      ${E({question:r.value,names:A,values:U,answered:R,refused:p})}`}function j(){p(""),r.value=0,g("practice",String(o),0)}let F=()=>t`<p><b>${w("Converged after {n} update.","Converged after {n} updates.",i.filter(h).length)}</b>
    <a href="${$("./")}#${P}" target="_blank">${e("Watch it in the playground")}</a></p>
    <p><button @click=${j}>${e("Start again")}</button></p>`,O=[e("Epoch"),e("Point"),e("Score"),...A];return()=>t`<div class="task stack">
      ${i[r.value]?W(i[r.value]):F()}
      <div class="feedback" role="status" data-testid="feedback">${u.value&&t`<p>${u.value}</p>`}</div>
    </div>
    ${r.value?t`<table class="working-out">
            <thead><tr>${O.map(n=>t`<th scope="col">${n}</th>`)}</tr></thead>
            <tbody>${i.slice(0,r.value).map(D)}</tbody>
          </table>`:v}`}var{problem:M}=k;l("header-actions",()=>[S(),q()]);M?l("exercise",L(M,s("exercise").dataset.playground??"")):s("practice-actions")&&l("practice-actions",()=>t`<button class="primary" @click=${()=>print()}>${e("Print")}</button>`);
