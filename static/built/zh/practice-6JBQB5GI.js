import{a as z,b as X}from"./chunk-RAKAWPPP.js";import{$ as N,Ga as ae,K as ee,L as te,M as re,Y as oe,a,aa as V,b as y,c as h,d as R,e as Z,f as F,g as G,i as Q,j as W,x as b,z as f}from"./chunk-6LWOJV36.js";import{c as m,d as M,e as O,f as H,h as t,i as j,j as B,l as J,m as Y}from"./chunk-D5MFWUUI.js";var ne="progress-1";function se(){let e={cards:{},records:{},practice:{}};try{return{...e,...JSON.parse(Z("localStorage",ne)??"{}")}}catch{return e}}var k=m(se());function C(e,o,r){let[n,c]=[k.peek(),se()];k.value={...n,[e]:{...n[e],...c[e],[o]:r}},F("localStorage",ne,JSON.stringify({...c,[e]:k.peek()[e]}))}var[xe,_,i]=[[-3,-2,-1,0,1,2,3],20,76],ye=[1,2,3,4],ke=({x:e,y:o})=>a`<svg viewBox="${-i} ${-i} ${2*i} ${2*i}" role="img" aria-label=${t("网格上的点")}>
  ${xe.map(r=>y`<path class=${r?"grid":"axis"} d="M${_*r} ${-i}V${i}M${-i} ${_*r}H${i}" />`)}
  <text x=${i-10} y="-3">x₁</text><text x="3" y=${8-i}>x₂</text>
  ${e.map(([r,n],c)=>y`<g transform="translate(${_*r} ${-_*n})">
      ${o[c]?y`<circle class="blue" r="4" />`:y`<path class="red" d="M0-5l5 8.5h-10Z" />`}
      <text x="5" y="-4">${c+1}</text>
    </g>`)}
</svg>`;function ce(e){let{x:o,y:r,rate:n,tie:c,visits:s}=e,[l,d,w]=s[0].before,x=`w = ${f([l,d])}, b = ${b(w)}`,A=[a`<b class="red">${t("红色")}</b>`,a`<b class="blue">${t("蓝色")}</b>`],P={positive:t("得分为 0 判为蓝色。"),negative:t("得分为 0 判为红色。"),mistake:t("得分为 0 总是算作误分类。")}[c],U={start:x,rate:`η = ${n}`};return a`<div class="statement">
    <div class="stack">
      <p>${t("手算训练一个感知机。按顺序反复查看各点，直到整整一轮都没有误分类。")}</p>
      <ol data-testid="points">${o.map(($,u)=>a`<li>${f($)} ${A[r[u]]}</li>`)}</ol>
      <p>${t("初始值为 {start}，学习率 {rate}。",U)}</p>
      <p>${t("一个点的得分是 w·x + b。大于 0 判为蓝色，小于 0 判为红色。")} <b>${P}</b></p>
      <p>${t("误分类后，w ← w + η·d·x，b ← b + η·d，其中蓝点的 d 为 +1，红点为 −1。")}</p>
    </div>
    ${ke(e)}
  </div>`}var T=(e,o)=>a`<tr class=${o?"strong":""}>${e.map(r=>a`<td>${r}</td>`)}</tr>`,g=({before:e,after:o})=>String(e)!==String(o);function Se(e){let{epoch:o,x:r,d:n,score:c,after:s}=e,l=g(e)?t("是"):t("否"),d=s.map(x=>b(x)),w=[o,f(r),n>0?"+1":"−1",b(c),l];return T([...w,...d],g(e))}function le({x:e,visits:o},r){let n=[t("轮次"),t("点"),"d",t("得分"),t("误分类？"),"w₁","w₂","b"],c=ye.flatMap(s=>e.map(l=>T([s,f(l),...Array(6).fill("")])));return a`<table class="working-out" data-testid="sheet">
    <thead><tr>${n.map(s=>a`<th scope="col">${s}</th>`)}</tr></thead>
    <tbody>${r?o.map(Se):c}</tbody>
  </table>`}var ie=["w₁","w₂","b"],Ee=e=>T([e.epoch,f(e.x),...[e.score,...e.after].map(o=>b(o))],g(e));function ue({seed:e,rate:o,tie:r,visits:n},c){let s=m(Math.min(k.value.practice[e]??0,n.length)),l=m(""),d=oe(l);function w($){let u=n[s.value],D={...re(),learning_rate:o,tie:r},v=ae({...u,isBlue:u.d>0,settings:D},$);if(v)return d(J([v.name,v.advice]));d(g(u)?t("答对了：第 {n} 个点是误分类点。",{n:u.point}):t("答对了：第 {n} 个点不改变权重。",{n:u.point})),s.value++,C("practice",String(e),s.value),N("exercise").querySelector("input, a")?.focus()}function x({epoch:$,point:u,x:D,d:v,before:ve}){let be=v>0?t("蓝色"):t("红色"),ge={epoch:$,n:u,place:f(D),colour:a`<b class=${v>0?"blue":"red"}>${be}</b>`},we=j("第 {epoch} 轮，第 {n} 个点：{place} 是{colour}。处理完这个点后，权重和偏置是多少？如果没有误分类，保持不变即可。",ge);return a`<p data-testid="question">${we}</p>
      ${X({question:s.value,names:ie,values:ve,answered:w,refused:d})}`}function A(){d(""),s.value=0,C("practice",String(e),0)}let P=()=>a`<p><b>${B("","经过 {n} 次更新后收敛。",n.filter(g).length)}</b>
    <a href="${G("./")}#${c}" target="_blank">${t("在实验场中观看")}</a></p>
    <p><button @click=${A}>${t("重新开始")}</button></p>`,U=[t("轮次"),t("点"),t("得分"),...ie];return()=>a`<div class="task stack">
      ${n[s.value]?x(n[s.value]):P()}
      <div class="feedback" role="status" data-testid="feedback">${l.value&&a`<p>${l.value}</p>`}</div>
    </div>
    ${s.value?a`<table class="working-out">
            <thead><tr>${U.map($=>a`<th scope="col">${$}</th>`)}</tr></thead>
            <tbody>${n.slice(0,s.value).map(Ee)}</tbody>
          </table>`:h}`}var Me=1e5,me=H().settings.seed.maximum??0,Ne=document.title,K=new Map([[null,t("在线作答")],["worksheet",t("练习卷")],["key",t("参考答案")]]);function pe(){let e=new URLSearchParams(location.search);return e.get("seed")||(e.set("seed",String(Math.floor(Math.random()*Me))),history.replaceState(null,"",`?${e}`)),e}var L=m(pe()),p=M(()=>L.value.get("sheet")),S=M(()=>{let e=L.value.get("seed")??"";return/^\d{1,10}$/.test(e)&&Number(e)<=me&&K.has(p.value)?Number(e):null}),de=M(()=>p.value?K.get(p.value):t("练习")),E=m(null),q=m("");function fe(){L.value=pe()}function I(e,o,r){let n=Object.entries({...Object.fromEntries(L.value),...o}),c=`?${new URLSearchParams(n.filter(([,l])=>l))}`;return a`<a href=${c} aria-current=${r?"page":h} @click=${l=>{l.ctrlKey||l.metaKey||l.shiftKey||(l.preventDefault(),history.pushState(null,"",c),fe())}}>${e}</a>`}var _e=()=>a`<h2>${t("这个链接没有对应的题目")}</h2>
  <p>${t("seed 必须是 0 到 {most} 之间的整数；如果带有 sheet，它必须是 worksheet 或 key。",{most:me})}</p>
  <p>${I(t("换一道题"),{seed:null,sheet:null})}</p>`;function Te(){if(!E.value)return q.value?a`<p role="alert">${q.value}</p>`:h;let{problem:e,exercise:o}=E.value,r=p.value?le(e,p.value==="key"):a`<div id="exercise" class="stack">${R(e,o())}</div>`;return a`${p.value==="worksheet"?a`<p class="name-line">${t("姓名：")}</p>`:h}
    ${ce(e)} ${r}`}function $e(){if(S.value===null)return _e();let e=[...K].filter(([r])=>r!=="key"||p.value==="key"),o=a`<button class="primary" @click=${()=>window.print()}>${t("打印")}</button>`;return a`<h2>${de.value} · ${t("第 {n} 题",{n:S.value})}</h2>
    <nav class="row" aria-label=${t("练习")}>
      ${e.map(([r,n])=>I(n,{sheet:r},r===p.value))}
      ${I(t("换一道题"),{seed:null})} ${p.value&&E.value?o:h}
    </nav>
    <div role="status" class="delays">${te()}</div>
    ${Te()}`}async function qe(e,o){try{let{problem:r,fragment:n}=await ee("practice",{seed:e},o);E.value={problem:r,exercise:ue(r,n)}}catch(r){if(o.aborted)return;if(!(r instanceof Y))throw r;q.value=r.message}}function he(){addEventListener("popstate",fe),O(()=>{S.value!==null&&(document.title=`${de.value} ${S.value} · ${Ne}`)}),O(()=>{let[e,o]=[S.value,new AbortController];return[E.value,q.value]=[null,""],e!==null&&queueMicrotask(()=>qe(e,o.signal)),()=>o.abort()})}V("header-actions",()=>[Q(),W()]);he();V("sheet",$e);z(N("sheet"));
