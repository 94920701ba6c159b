import{a as L,b as $,d as B,e as J,g,h as M}from"./chunk-BTGOILE5.js";import{a as H,b as K,c as j,f as E,h as z,j as Q,r as X,s as Y,t as v}from"./chunk-ZRBIMG7Z.js";import{M as V,N as W,S as A,a as s,b as i,ca as U,da as y,e as _,ea as x,f as D,fa as q,ga as G,ha as b,ia as S,j as I}from"./chunk-WXYLN7IJ.js";import{a as k,c as m,d as F,e as N,h as a,j as R}from"./chunk-D5MFWUUI.js";async function Z(e){let t=b(e);t.focus(),t.setSelectionRange(0,t.value.length,"backward");try{return await navigator.clipboard.writeText(t.value),!0}catch{return document.execCommand("copy")}}var se=document.title,re="PREVIEW",ee=m(location.hash),d=m(null),h=m(null),[r,f]=[m(""),m(0)],T=m(""),P=m(""),w=(e,t)=>e.parts.map((n,o)=>t?B($(e,o,t)):{answers:[]}),C=(e,t)=>w(e,r.value).map(({answers:n},o)=>t[o].questions.length-n.length);function te(e){let t=w(e,r.value).map(({answers:c})=>c),n=j(e.version,e.id,r.value,t),o=async()=>E(O)(await Z("hand-in")?n:null),l=O.value===null?a("请选中代码并复制。"):a("已复制。");return s`<p>${a("请把这个提交码粘贴到老师指定的地方。本页不会替你提交。")}</p>
    <textarea id="hand-in" class="code" rows="3" readonly aria-label=${a("提交码")} .value=${n}></textarea>
    <p><button class="primary" @click=${o}>${a("复制")}</button> <span role="status" class="muted">${(O.value??n)===n?l:""}</span></p>`}var O=m("");function le(e,t){let n=[...C(e,t).entries()].flatMap(([c,u])=>u>0?[c]:[]),o=n.find(c=>c>f.value)??n[0];if(o===void 0)return s`<p><b>${a("所有问题都已作答。")}</b></p>${te(e)}`;let l=()=>{f.value=o,scrollTo(0,0),g()};return s`<p><b>${a("这道题做完了。")}</b></p>
    <p><button class="primary" @click=${l}>${a("继续做第 {n} 题",{n:o+1})}</button></p>`}function ce(e,t){let n=C(e,t).reduce((c,u)=>c+u),o=R("","还有 {n} 问没有作答，这些不得分。如果之后又做了题，请提交新的提交码。",n);if(n<=0)return i;let l=s`<p>${o}</p>${te(e)}`;return s`<div class="on-screen">${Q(a("提交未做完的作业"),l)}</div>`}function ue(e){let t=w(e,T.value),n=!v(e)&&t.some(({answers:l})=>l.length);function o(l){l.preventDefault();let c=new FormData(l.target),u=K(String(c.get("number")));if(P.value=u?"":a("请先输入学号。"),u&&c.has("carries"))for(let[p,oe]of t.entries())J($(e,p,u),{answers:[]},oe);r.value=u,g()}return s`<form class="task stack" @submit=${o}>
    <div class="answer numbers">
      <label class="field"><span>${a("学号")}</span><input type="text" name="number" autocomplete="off" maxlength=${H} /></label>
      <button class="primary">${a("开始")}</button>
    </div>
    ${n?s`<label class="check"><input type="checkbox" name="carries" />${a("我输错了学号：保留我的答案")}</label>`:i}
    <p class="muted">${v(e)?a("你的点是根据学号生成的，请按老师名单上的写法输入。"):a("学号会写进你的提交码。")}
      ${a("在本浏览器中输入同一个学号，就能找回你的答案。")}</p>
    <div class="feedback" role="status">${P.value&&s`<p>${P.value}</p>`}</div>
  </form>`}function ie(e,t){let[n,o]=[w(e,r.value),C(e,t)],l=t.map((u,p)=>[p,a("第 {n} 题",{n:p+1})+(o[p]?"":" ✓")]),c=u=>r.value?M({problem:t[u],key:$(e,u,r.value),feedback:e.feedback?"advises":"none",ending:()=>le(e,t)}):i;return s`${t.length>1?s`<div class="on-screen">${z(a("题目"),f,l)}</div>`:i}
    ${t.map((u,p)=>s`<section class="part stack ${p===f.value?"":"on-paper"}">
        ${q(t,p)} ${G(u,n[p],p===f.value?c(p):i)}
      </section>`)}
    ${r.value?ce(e,t):i}`}function ne(){let[e,t]=[d.value,h.value];if(!e)return y();let n=()=>k(()=>{[T.value,r.value]=[r.value,""]}),o=s`<span class="muted">${a("学号")} <bdi>${r.value}</bdi></span> <button class="link" @click=${n}>${a("更换学号")}</button>`;return s`<div class="heading">
      <h2><bdi>${e.title||a("作业")}</bdi></h2>
      ${t?s`<button class="on-screen" @click=${()=>window.print()}>${a("打印")}</button>`:i}
    </div>
    <p class="name-line on-paper">${a("姓名：")}</p>
    ${v(e)?s`<p class="on-paper">${a("学号")} <bdi>${r.value}</bdi></p>`:i}
    ${r.value?s`<p class="on-screen">${o}</p>`:i}
    ${e.text?s`<p class="instructions" dir="auto">${e.text}</p>`:i}
    <div role="status" class="delays">${V()}</div>
    ${y()} ${r.value?i:ue(e)} ${t?ie(e,t):i}`}var pe=F(()=>d.value&&v(d.value)?r.value||null:"");function me({id:e}){let t=new URLSearchParams(location.search).has("preview"),[{type:n}]=performance.getEntriesByType("navigation");return(n!=="navigate"||document.referrer.includes(location.pathname))&&JSON.parse(_("sessionStorage",`place ${e}`)??"null")||[t?re:"",0]}function ae(){addEventListener("hashchange",()=>E(ee)(location.hash)),x(()=>ee.value,async(e,t)=>{[d.value,U.value]=[null,""];let n=await X(e);t.aborted||(document.title=`${n.title||a("作业")} · ${se}`,k(()=>{[r.value,f.value]=me(n),[W.value,T.value]=[n.parts[0].biasAs,""],[d.value,h.value]=[n,null]}))}),N(()=>{let e=JSON.stringify([r.value,f.value]);d.value&&D("sessionStorage",`place ${d.value.id}`,e)}),x(()=>({given:d.value,number:pe.value}),async({given:e,number:t},n)=>{if(h.value=null,!e||t===null)return;let o=await Promise.all(e.parts.map((l,c)=>A(l,[{seed:Y(e,c,t)}],{signal:n})));n.aborted||(h.value=o.flat())})}S("header-actions",I);ae();S("sheet",ne);L(b("sheet"));
