import{a as z,b as X}from"./chunk-26RGB4IV.js";import{$ as P,Ga as ae,K as ee,L as te,M as re,Y as oe,a,aa as V,b as y,c as $,d as W,e as J,f as Z,g as F,i as G,j as Q,x as g,z as f}from"./chunk-PHZUVJBZ.js";import{c as p,d as A,e as U,f as K,h as t,i as H,j,l as B,m as Y}from"./chunk-NEGX5J46.js";var ne="progress-1";function se(){let e={cards:{},records:{},practice:{}};try{return{...e,...JSON.parse(J("localStorage",ne)??"{}")}}catch{return e}}var x=p(se());function D(e,o,r){let[n,i]=[x.peek(),se()];x.value={...n,[e]:{...n[e],...i[e],[o]:r}},Z("localStorage",ne,JSON.stringify({...i,[e]:x.peek()[e]}))}var[ke,M,l]=[[-3,-2,-1,0,1,2,3],20,76],ye=[1,2,3,4],xe=({x:e,y:o})=>a`<svg viewBox="${-l} ${-l} ${2*l} ${2*l}" role="img" aria-label=${t("The points on a grid")}>
  ${ke.map(r=>y`<path class=${r?"grid":"axis"} d="M${M*r} ${-l}V${l}M${-l} ${M*r}H${l}" />`)}
  <text x=${l-10} y="-3">x₁</text><text x="3" y=${8-l}>x₂</text>
  ${e.map(([r,n],i)=>y`<g transform="translate(${M*r} ${-M*n})">
      ${o[i]?y`<circle class="blue" r="4" />`:y`<path class="red" d="M0-5l5 8.5h-10Z" />`}
      <text x="5" y="-4">${i+1}</text>
    </g>`)}
</svg>`;function ie(e){let{x:o,y:r,rate:n,tie:i,visits:s}=e,[c,d,w]=s[0].before,k=`w = ${f([c,d])}, b = ${g(w)}`,L=[a`<b class="red">${t("red")}</b>`,a`<b class="blue">${t("blue")}</b>`],q={positive:t("A score of 0 predicts blue."),negative:t("A score of 0 predicts red."),mistake:t("A score of 0 is always a mistake.")}[i],C={start:k,rate:`η = ${n}`};return a`<div class="statement">
    <div class="stack">
      <p>${t("Train a perceptron by hand. Visit the points in order, again and again, until a whole epoch has no mistake.")}</p>
      <ol data-testid="points">${o.map((h,u)=>a`<li>${f(h)} ${L[r[u]]}</li>`)}</ol>
      <p>${t("Start from {start}, with learning rate {rate}.",C)}</p>
      <p>${t("A point’s score is w·x + b. Above 0 predicts blue, and below 0 red.")} <b>${q}</b></p>
      <p>${t("After a mistake, w ← w + η·d·x and b ← b + η·d, where d is +1 for a blue point and −1 for a red one.")}</p>
    </div>
    ${xe(e)}
  </div>`}var N=(e,o)=>a`<tr class=${o?"strong":""}>${e.map(r=>a`<td>${r}</td>`)}</tr>`,v=({before:e,after:o})=>String(e)!==String(o);function Se(e){let{epoch:o,x:r,d:n,score:i,after:s}=e,c=v(e)?t("yes"):t("no"),d=s.map(k=>g(k)),w=[o,f(r),n>0?"+1":"−1",g(i),c];return N([...w,...d],v(e))}function ce({x:e,visits:o},r){let n=[t("Epoch"),t("Point"),"d",t("Score"),t("Mistake?"),"w₁","w₂","b"],i=ye.flatMap(s=>e.map(c=>N([s,f(c),...Array(6).fill("")])));return a`<table class="working-out" data-testid="sheet">
    <thead><tr>${n.map(s=>a`<th scope="col">${s}</th>`)}</tr></thead>
    <tbody>${r?o.map(Se):i}</tbody>
  </table>`}var le=["w₁","w₂","b"],Ee=e=>N([e.epoch,f(e.x),...[e.score,...e.after].map(o=>g(o))],v(e));function ue({seed:e,rate:o,tie:r,visits:n},i){let s=p(Math.min(x.value.practice[e]??0,n.length)),c=p(""),d=oe(c);function w(h){let u=n[s.value],R={...re(),learning_rate:o,tie:r},b=ae({...u,isBlue:u.d>0,settings:R},h);if(b)return d(B([b.name,b.advice]));d(v(u)?t("Right: point {n} was a mistake.",{n:u.point}):t("Right: point {n} changes nothing.",{n:u.point})),s.value++,D("practice",String(e),s.value),P("exercise").querySelector("input, a")?.focus()}function k({epoch:h,point:u,x:R,d:b,before:be}){let ge=b>0?t("blue"):t("red"),ve={epoch:h,n:u,place:f(R),colour:a`<b class=${b>0?"blue":"red"}>${ge}</b>`},we=H("Epoch {epoch}, point {n}: {place} is {colour}. What are the weights after it? Leave them as they are if it is no mistake.",ve);return a`<p data-testid="question">${we}</p>
      ${X({question:s.value,names:le,values:be,answered:w,refused:d})}`}function L(){d(""),s.value=0,D("practice",String(e),0)}let q=()=>a`<p><b>${j("Converged after {n} update.","Converged after {n} updates.",n.filter(v).length)}</b>
    <a href="${F("./")}#${i}" target="_blank">${t("Watch it in the playground")}</a></p>
    <p><button @click=${L}>${t("Start again")}</button></p>`,C=[t("Epoch"),t("Point"),t("Score"),...le];return()=>a`<div class="task stack">
      ${n[s.value]?k(n[s.value]):q()}
      <div class="feedback" role="status" data-testid="feedback">${c.value&&a`<p>${c.value}</p>`}</div>
    </div>
    ${s.value?a`<table class="working-out">
            <thead><tr>${C.map(h=>a`<th scope="col">${h}</th>`)}</tr></thead>
            <tbody>${n.slice(0,s.value).map(Ee)}</tbody>
          </table>`:$}`}var Ae=1e5,pe=K().settings.seed.maximum??0,Pe=document.title,O=new Map([[null,t("Work it here")],["worksheet",t("Worksheet")],["key",t("Answer key")]]);function me(){let e=new URLSearchParams(location.search);return e.get("seed")||(e.set("seed",String(Math.floor(Math.random()*Ae))),history.replaceState(null,"",`?${e}`)),e}var _=p(me()),m=A(()=>_.value.get("sheet")),S=A(()=>{let e=_.value.get("seed")??"";return/^\d{1,10}$/.test(e)&&Number(e)<=pe&&O.has(m.value)?Number(e):null}),de=A(()=>m.value?O.get(m.value):t("Practice")),E=p(null),T=p("");function fe(){_.value=me()}function I(e,o,r){let n=Object.entries({...Object.fromEntries(_.value),...o}),i=`?${new URLSearchParams(n.filter(([,c])=>c))}`;return a`<a href=${i} aria-current=${r?"page":$} @click=${c=>{c.ctrlKey||c.metaKey||c.shiftKey||(c.preventDefault(),history.pushState(null,"",i),fe())}}>${e}</a>`}var Me=()=>a`<h2>${t("This link names no problem")}</h2>
  <p>${t("Its seed must be a whole number from 0 to {most}, and its sheet, if it has one, worksheet or key.",{most:pe})}</p>
  <p>${I(t("Another problem"),{seed:null,sheet:null})}</p>`;function Ne(){if(!E.value)return T.value?a`<p role="alert">${T.value}</p>`:$;let{problem:e,exercise:o}=E.value,r=m.value?ce(e,m.value==="key"):a`<div id="exercise" class="stack">${W(e,o())}</div>`;return a`${m.value==="worksheet"?a`<p class="name-line">${t("Name:")}</p>`:$}
    ${ie(e)} ${r}`}function he(){if(S.value===null)return Me();let e=[...O].filter(([r])=>r!=="key"||m.value==="key"),o=a`<button class="primary" @click=${()=>window.print()}>${t("Print")}</button>`;return a`<h2>${de.value} · ${t("Problem {n}",{n:S.value})}</h2>
    <nav class="row" aria-label=${t("Practice")}>
      ${e.map(([r,n])=>I(n,{sheet:r},r===m.value))}
      ${I(t("Another problem"),{seed:null})} ${m.value&&E.value?o:$}
    </nav>
    <div role="status" class="delays">${te()}</div>
    ${Ne()}`}async function Te(e,o){try{let{problem:r,fragment:n}=await ee("practice",{seed:e},o);E.value={problem:r,exercise:ue(r,n)}}catch(r){if(o.aborted)return;if(!(r instanceof Y))throw r;T.value=r.message}}function $e(){addEventListener("popstate",fe),U(()=>{S.value!==null&&(document.title=`${de.value} ${S.value} · ${Pe}`)}),U(()=>{let[e,o]=[S.value,new AbortController];return[E.value,T.value]=[null,""],e!==null&&queueMicrotask(()=>Te(e,o.signal)),()=>o.abort()})}V("header-actions",()=>[G(),Q()]);$e();V("sheet",he);z(P("sheet"));
