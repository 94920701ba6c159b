import{a as Ht}from"./chunk-6DYRS2UC.js";import{a as Xt,c as qt,d as Jt,f as Kt}from"./chunk-7JOB7OLU.js";import{a as Gt,c as Vt}from"./chunk-FWWQ7NIU.js";import"./chunk-ALUUUJIF.js";import{Aa as jt,C as x,E as Et,F as Ut,G as et,J as Bt,Ka as zt,Qa as Lt,Ra as ot,W as Wt,g as k,ia as Dt,l as O,p as b,r as St,s as Pt,ta as Ft,v as _t,w as It,x as Rt,y as Ct}from"./chunk-42OF7DGS.js";import"./chunk-AHOFX2RQ.js";import{c as G}from"./chunk-MH4TNYGW.js";import{C as wt,E as Z,N as xt,O as tt,kb as kt,la as $,ma as f,na as d,oa as H,pb as Tt,r as bt,rb as V,sa as yt,tb as X,ub as Ot,vb as Mt,wb as At,xb as N,za as Nt}from"./chunk-GWGLDZHX.js";import{C as z,E as Y,G as S,H as L,I as gt,K as $t,P,a as l,b as ht,c as m,i as e,j as y,k as j,p as ft,q as w,r as vt}from"./chunk-AL5BRP26.js";import"./chunk-WOT6VMZA.js";function Qt(){let{line:t,kept:o}=f.value.model;if(!t)return m;if(At(d.value))return Gt();let[r,s]=[t,o].map(g=>g?[...g.weights,g.bias]:[]),n=Math.max(...[...r,...s].map(Math.abs))||1,{weights:a,bias:i}=t.decimals,[u,c]=[[...Ot(d.value),e("bias")],X(t.settings)],v=[...a,i].map((g,p)=>l`<tr>
      <th scope="row" title=${u[p]}><span class="muted">${c[p]}</span> <bdi>${u[p]}</bdi></th>
      <td><div class="bar ${r[p]<0?"red":"blue"} ${o?"with-kept":""}"
        .style=${`--value: ${r[p]/n}; --kept: ${(s[p]??0)/n}`}></div></td>
      <td title=${L(g)}>${P(g)}</td>
    </tr>`);return l`<p class="caption">
      <span>${t.settings.standardise?e("Of the standardised columns. Blue bars favour blue."):e("In each column’s own units. Blue bars favour blue.")}</span>
      ${o?l`<span><span class="swatch third"></span>${x.value.keptName}</span>`:m}
    </p>
    <table class="bars" data-testid="bars"><tbody>${v}</tbody></table>`}var $e=w(()=>f.value.model.kept??f.value.model),Yt=w(()=>{let t=[0,1].map(()=>[0,1].map(()=>[0,0,0]));for(let{x:o,y:r,test:s}of d.value.points)t[Number(s)][r][[0,2,1][$e.value.predict(o)+1]]++;return t});function Zt(t,o,r){if(!o.flat().some(Boolean))return m;let s=Mt(d.value).map((a,i)=>l`${G(i)}<bdi>${a}</bdi>`),n=d.value.settings.tie==="mistake"?[...s,e("tie")]:s;return l`<table class="confusion" data-testid=${r}>
    <thead><tr><th scope="col">${t}</th>${n.map(a=>l`<th scope="col">${a}</th>`)}</tr></thead>
    <tbody>${o.map((a,i)=>l`<tr>
        <th scope="row">${s[i]}</th>
        ${n.map((u,c)=>l`<td class=${c===i?"right":""}>${a[c]}</td>`)}
      </tr>`)}</tbody>
  </table>`}function q(){let{keptName:t}=x.value;return l`<p class="caption">${t?e("Rows are the true classes, and columns what the {kept} predicts.",{kept:t}):e("Rows are the true classes, and columns the predictions.")}</p>
    ${Zt(e("Training"),Yt.value[0],"training-confusion")} ${Zt(e("Test"),Yt.value[1],"test-confusion")}`}var be=w(()=>{let{start:t,indices:o}=$.value,{model:r}=t;if(!(r instanceof Z))return[];let s=o.map(n=>d.value.points[n].x);return s.map(n=>s.map(a=>r.kernel(n,a)))}),te=t=>_t(d.value.points[t].y,String(t+1));function ee(){let[{model:t},{indices:o}]=[f.value,$.value];if(!(t instanceof Z))return m;if(!o.length)return l`<p class="muted">${e("Add some points to learn from first.")}</p>`;let r=t.settings.kernel==="rbf",s=a=>r?Number(z(a)).toFixed(o.length>5?2:3):S(a,6,3),n=o.map((a,i)=>{let u=et.value.length===1&&et.value[0]===a;return l`<tr class=${a===k.value?"marked":""} aria-current=${u?"step":m}
      @pointerenter=${b(a)} @pointerleave=${b(null)}>
      <th scope="row">${te(a)}</th>
      <td class="alpha">${It(t)(Rt(t,a))}</td>
      ${be.value[i].map(c=>l`<td title=${L(c)}>${s(c)}</td>`)}
    </tr>`});return l`<p class="caption"><b>${Ct(t.settings)}</b> ${r?e("rounded"):""}</p>
    <div class="gram" tabindex="0" role="group" aria-label=${e("Gram matrix")}>
      <table data-testid="gram">
        <thead><tr><td></td><th scope="col" class="alpha">α</th>${o.map(a=>l`<th scope="col">${te(a)}</th>`)}</tr></thead>
        <tbody>${n}</tbody>
      </table>
    </div>
    <p class="muted">${e("To score a point, go along its row: add α times the entry for each blue column, subtract it for each red one, and add b.")}</p>`}var[_,I,J,U]=[34,176,244,306],oe=38,st=t=>S(t,6,3),rt=t=>["red","none","blue"][t+1];function se(){let{x:t,index:o,caption:r}=qt(),{line:s}=Ut.value?.after??f.value.model;if(!s)return m;let{weights:n,bias:a}=s.decimals,[i,u,c]=[s.exactInputs(t),V(s.settings),X(s.settings)],v=Math.max(...Bt.value.flat().map(Math.abs))||1,[g,p]=[s.score(t),s.predict(t)],[M,C]=n.length>2?[50,112]:[68,84],h=oe+M*n.length/2,mt=[...n,a].map((dt,E)=>{let ge=1+7*Math.abs([...s.weights,s.bias][E])/v,A=oe+M*E;return ht`
      <path class="edge ${rt(Y(dt))}" data-testid="edge" stroke-width=${ge}
        d="M${_+30} ${A}H${_+C}L${I} ${h}" />
      <text class="start" x=${_+36} y=${A+(A>h?16:-14)}>${c[E]} = ${st(dt)}</text>
      <rect x=${_-32} y=${A-15} width="64" height="30" rx="15" />
      <text class="value" x=${_} y=${A}>${st(i[E]??1)}</text>
      <text class="name" x=${_} y=${A-25}>${u[E]??""}</text>`}),T=p?N(+(p>0),O.value):"–";return l`
    <p class="caption">${r}</p>
    <svg class="neuron" data-testid="neuron" viewBox="0 0 330 ${2*h-8}" .style=${`max-height: ${2.55*h}px`} role="group" aria-label=${e("The neuron")}
      @pointerenter=${b(o)} @pointerleave=${b(null)}>
      ${mt}
      <path class="edge none" stroke-width="1.5" d="M${I} ${h}H${U}" />
      <circle cx=${I} cy=${h} r="22" />
      <text class="sum" x=${I} y=${h}>Σ</text>
      <text class="value" data-testid="neuron-score" x=${I+24} y=${h+38}>${st(g)}</text>
      <text class="name" x=${I+24} y=${h+54}>${e("score")}</text>
      <rect x=${J-22} y=${h-20} width="44" height="40" rx="8" />
      <path class="threshold" d="M${J-15} ${h+9}h15v-18h15" />
      <circle class="dot ${rt(p)}" cx=${J+9*Y(g)} cy=${h-9*p} r="3.5" />
      <text class="name" x=${J} y=${h-32}>${e("step")}</text>
      <circle class="dot ${rt(p)}" cx=${U} cy=${h} r="19" />
      <text class="output" data-testid="neuron-output" x=${U} y=${h}>${T}</text>
      <text class="name" x=${U} y=${h-32}>${e("output")}</text>
      <text class="name" x=${U} y=${h+32}>${[e("red"),e("tie"),e("blue")][p+1]}</text>
    </svg>
    <p class="muted">${e("A thicker edge is a larger weight. Blue is positive, and red negative.")}</p>`}var we=8,xe=3,nt=({start:t},o)=>x.value.columns(t.model,o),re=(t,o)=>t?N(+(t>0),o):"·";function ne({scene:t},o,r,s){let{x:n,y:a}=t.points[o];return[n.length>xe?`#${o+1}`:gt(n,P),P(r.score(n)),re(r.predict(n),s),N(a,s)]}var at=({passed:t,update:o})=>t===null?o:null,ae=t=>at(t)?.visits??t.visits,it=(t,o,r)=>({headings:[e("Ep."),e("Point"),e("Score"),"ŷ","y",...nt(t,!0)],count:t.frontier.visits,current:ae(o)-1,reached:o.visits,row(s){let n={visits:s+1},a=tt(t,n);if(typeof a=="number")return a;let i=at(a),u=i&&t.scene.settings.rule==="online"?i.causes[0]:xt(t,a.visits),c=ne(t,u,i?.before??a.model,r);return{cells:[String(a.epoch),...c,...x.value.cells(a.model,u,i?.figures)],point:u,strong:!!i,target:n}}}),ie=(t,{step:o},r)=>({headings:[e("No."),e("Point"),e("Score"),"ŷ","y",...nt(t,!0)],count:t.frontier.step-t.start.step,current:o-t.start.step-1,reached:o-t.start.step,row(s){let n={step:t.start.step+s+1,visit:null},a=t.update(n.step);if(!a)return n.step;let[i]=a.causes,u=ne(t,i,a.before,r);return{cells:[String(n.step),...u,...x.value.cells(a.after,i,a.figures)],point:i,strong:!0,target:n}}});function le(t,o,r){let{scene:s,indices:n,frontier:a}=t,i=n.length||1,u=i>we?null:n.map(v=>s.points[v]),c=v=>v.map(g=>re(g,r)[0]).join("");return{headings:[e("Epoch"),...u?[e("Scores"),"ŷ","y"]:[e("Mistakes")],...nt(t,!1)],count:Math.floor(a.visits/i),current:Math.ceil(ae(o)/i)-1,reached:Math.floor(o.visits/i),row(v){let g={visits:(v+1)*i},p=tt(t,g);if(typeof p=="number")return p;let M=at(p),C=M?.before??p.model,h=u?[u.map(({x:T})=>P(C.score(T))).join(", "),c(u.map(({x:T})=>C.predict(T))),c(u.map(({y:T})=>2*T-1))]:[String(v?t.ledger.figures.errors.at(v-1):St(s.points,C).training.wrong)];return{cells:[String(p.epoch),...h,...x.value.cells(p.model,null,M?.figures)],point:null,strong:!!M,target:g}}}}function ue(t,o,r){let{scene:s,indices:n}=t,a=t.counts(o.step);return{headings:[e("No."),e("Point"),"y",ye()],count:n.length,current:n.indexOf(o.passed??o.update?.causes[0]??-1),reached:n.length,row(i){if(!a)return o.step;let u=n[i],{x:c,y:v}=s.points[u];return{cells:[String(u+1),$t(c),N(v,r),String(a[u])],point:u,strong:a[u]>0}}}}var K=()=>!x.value.growth,ye=()=>K()?e("Updates caused, α"):e("Updates caused");var ce=["0,0","0,1","1,0","1,1"],Ne=[e("always 0"),e("AND"),e("x₁ AND NOT x₂"),e("x₁"),e("x₂ AND NOT x₁"),e("x₂"),e("XOR"),e("OR"),e("NOR"),e("XNOR"),e("NOT x₂"),e("x₁ OR NOT x₂"),e("NOT x₁"),e("x₂ OR NOT x₁"),e("NAND"),e("always 1")],B=w(()=>{let{points:t}=d.value;if(t.length!==ce.length)return null;let o=ce.map(r=>t.findIndex(({x:s})=>String(s)===r));return o.includes(-1)?null:o});function ke(t){let{x:o,y:r}=d.value.points[t],s=f.value.model.predict(o);return l`<tr class=${k.value===t?"marked":""} @pointerenter=${b(t)} @pointerleave=${b(null)}>
    ${o.map(n=>l`<td>${n}</td>`)}
    <td>
      <button aria-label=${e("Output for {x1}, {x2}",{x1:o[0],x2:o[1]})} aria-pressed=${r===1} ?disabled=${!jt("tools")} @click=${()=>zt(t)}>
        ${G(r)}${N(r,O.value)}
      </button>
    </td>
    <td>${s?N(+(s>0),O.value):e("tie")}</td>
    <td>${s===2*r-1?"":l`<b>${e("wrong")}</b>`}</td>
  </tr>`}function pe(t){let o=Ne[t.reduce((s,n)=>2*s+d.value.points[n].y,0)],r=[...Tt,e("Output y"),f.value.model.kept?e("ŷ now"):e("Predicted ŷ")];return l`<p class="caption">${e("This is {name}. Click an output to change it.",{name:o})}</p>
    <table class="truth" data-testid="truth-table">
      <thead><tr>${r.map(s=>l`<th scope="col">${s}</th>`)}<td></td></tr></thead>
      <tbody>${t.map(ke)}</tbody>
    </table>`}var lt={online:{steps:{name:e("All points"),list:it},other:{name:e("Updates"),list:ie}},batch:{steps:{name:e("Epochs"),list:le},other:{name:e("All points"),list:it}}},Te=12,Oe=7.3,Me=6,me=new Ht("table-rows",26),Q=ft("steps"),ct=w(()=>{let{rule:t}=d.value.settings;if(x.value.learnsFromAll)return t==="batch"?lt.batch:{steps:lt.online.steps};let o={name:K()?e("Counts α"):e("Counts"),list:ue};return{...lt[t],counts:o}}),ut=w(()=>B.value?"truth":H.value.width===2&&"confusion"),R=w(()=>Q.value===ut.value||ct.value[Q.value]?Q.value:"steps"),D=w(()=>(yt.value,ct.value[R.value]?.list($.value,f.value,O.value))),Ae=w(()=>{if(Et.value!=="table"||!D.value)return null;let t=R.value==="counts"?$.value.indices.indexOf(k.value??-1):-1;return Math.min(t<0?D.value.current:t,D.value.count-1)});vt(()=>{let[t,o]=[Ae.value,R.value==="counts"];t===null||o&&document.querySelector("#table-rows:hover")||queueMicrotask(()=>me.reveal(t))});var W={of:[],widths:[]};function de(t){let o=[$.value,R.value];o.some((s,n)=>s!==W.of[n])&&(W={of:o,widths:[]});let r=t.map(s=>s.length-.5*(s.match(/[ .,()]/g)?.length??0));W.widths=r.map((s,n)=>Math.max(s,W.widths[n]??0))}function Se({row:t,current:o,reached:r},s){let n=t(s);if(typeof n=="number")return $.value.peekAt(n),l`<div class="sheet-row ahead" role="row"><span role="cell">…</span></div>`;let{cells:a,point:i,strong:u,target:c}=n;de(a);let v=[u&&"strong",s>=r&&"ahead",i!==null&&i===k.value&&"marked"];return l`<div
    class="sheet-row ${v.filter(Boolean).join(" ")}"
    role="row"
    aria-rowindex=${s+2}
    aria-current=${s===o?"step":m}
    @click=${()=>c&&Nt(c)}
    @pointerenter=${b(i)}
    @pointerleave=${b(null)}
  >${a.map(g=>l`<span role="cell">${g}</span>`)}</div>`}function Pe(){let{indices:t}=$.value,o=$.value.counts(f.value.step),r=d.value.resume?e("Counted since the last edit."):"",s=o&&K()&&t.length<=Te?`α = (${t.map(n=>o[n]).join(", ")})`:"";return s||r?l`<p class="caption"><b>${s}</b> ${r}</p>`:m}function _e(t){de(t.headings);let o=me.view(t.count,i=>Se(t,i)),r=W.widths.map(i=>Math.ceil(i*Oe)),s=r.map(i=>`minmax(${i}px, ${i+30}fr)`).join(" "),n=`${r.reduce((i,u)=>i+u+Me,10)}px`,a=()=>$.value.survey();return l`<div class="sheet" @wheel=${{handleEvent:a,passive:!0}} @pointerdown=${a}>
    <div class="table" role="table" aria-label=${e("Table")} aria-rowcount=${t.count+1} .style=${`--columns: ${s}; min-width: ${n}`}>
      <div class="sheet-row head" role="row" aria-rowindex="1">
        ${t.headings.map(i=>l`<span role="columnheader">${i}</span>`)}
      </div>
      ${o}
    </div>
  </div>`}function he(){let t=Object.entries(ct.value).map(([o,{name:r}])=>[o,r]);return ut.value&&t.push([ut.value,B.value?e("Truth table"):e("Confusion")]),l`
    ${t.length>1?kt(e("Rows"),Q,t,R.value):m}
    ${R.value==="counts"?Pe():m}
    ${D.value?_e(D.value):B.value?pe(B.value):q()}`}var fe=6;function F(t){let o=Number(t.toPrecision(6));return(o===Number(t.toPrecision(14))?"":"≈")+S(o)}var pt=({points:t},o)=>[o.slice(0,fe).map((r,s)=>l`${s?", ":""}<b
        class="${t[r].y?"blue":"red"} ${k.value===r?"marked":""}"
        @pointerenter=${b(r)}
        @pointerleave=${b(null)}
      >${r+1}</b>`),o.length>fe?", …":""];function Ie({reason:t},o){return t==="same_spot"?y("Points {reds} and {blues} have the same features. They always get the same score, so one of them is always wrong.",o):t==="overlap"?y("The points ringed in green are enough to show it: red {reds} and blue {blues}. In the feature space, some spot lies both among those reds and among those blues. A flat boundary would have to give it both colours.",o):y("With the bias frozen, no weights get all the points ringed in green right: {all}. With a learned bias, some do.",o)}function Re(t){let{reason:o,conflict:r,frozen:s,points:n}=t,[a,i]=[0,1].map(c=>pt(t,r.filter(v=>n[v].y===c))),u=pt(t,r);return t.width!==2||!bt(t.features)?Ie(t,{reds:a,blues:i,all:u}):o==="same_spot"?y("Points {reds} and {blues} are on the same spot. They always get the same score, so one of them is always wrong.",{reds:a,blues:i}):o==="overlap"?y("On the plot the shaded hulls meet, and the points ringed in green are enough to show it: red {reds} and blue {blues}. A line that gets points of one colour right also gives that colour to all that lies between them. Where the red and the blue shape meet, it would have to give both.",{reds:a,blues:i}):s?y("The frozen bias keeps the origin on one side, and no such line gets all the points ringed in green right: {all}. With a learned bias, a line exists.",{all:u}):y("Without a bias the line must pass through the origin, and no such line gets all the points ringed in green right: {all}. With a learned bias, a line exists.",{all:u})}function Ce(){let[{line:t},{points:o}]=[f.value.model,d.value],{wrong:r}=Pt.value.training;if(r||!t)return j("none: {n} point is wrong","none: {n} points are wrong",r);let n=$.value.indices.reduce((a,i)=>Math.min(a,Math.abs(Number(z(t.score(o[i].x))))),1/0)/Math.hypot(...t.weights);return Number.isFinite(n)?F(n):e("none")}function Ee(t){let{margin:o,widest:r,frozen:s}=t;if(typeof o!="number"||!r)return m;let n=pt(t,r.support),a=wt(H.value)?e("A margin is the distance from a line to its nearest point."):e("A margin is the distance from a flat boundary to its nearest point, measured in the feature space."),u=Dt.value||t.width===2&&!Wt.value.box.stretched?y("The green band rests on its support points: {support}.",{support:n}):y("The widest rests on the points ringed in green: {support}.",{support:n});return l`<dl class="facts">
      <div><dt><span class="swatch second"></span>${e("Widest margin")}</dt><dd data-testid="widest-margin">${F(o)}</dd></div>
      <div><dt><span class="swatch"></span>${e("The perceptron’s margin")}</dt><dd data-testid="own-margin">${Ce()}</dd></div>
    </dl>
    <p class="muted">${a} ${u}
      ${s&&!r.bias?e("With this bias, a line can only approach the green one, as its weights grow."):""}</p>`}function Ue({frozen:t,solved:o,gamma:r,mistake_bound:s}){let{settings:n,resume:a}=d.value;return t?e("The convergence theorem needs a bias that is learned or 0. With this one, nothing promises that a run stops."):o?r?n.arithmetic==="float"?e("Novikoff’s bound holds for exact arithmetic."):n.rule==="batch"?e("Novikoff’s bound holds for one update after each mistake, not for batches."):a?e("Novikoff’s bound holds for a run that was not edited on the way. Reset to see it."):$.value.start.model.line?.digits.some(Number)?e("Novikoff’s bound holds for a start at zero."):s?void 0:e("Novikoff’s bound is too large to state."):e("Every such line passes through a point. With no margin, the convergence theorem promises nothing."):e("The margin and the bound could not be worked out.")}function Be(t){let o=Ue(t);if(o)return l`<p>${o}</p>`;let r=V(t),{mistake_bound:s,radius:n=0,gamma:a=0,frozen:i}=t,u={radius:F(n),gamma:F(a),inputs:(r.length>4?[r[0],"…",r.at(-1)]:r).join(", ")};return l`<dl class="facts">
      <div><dt>${e("Novikoff’s bound, (R/γ)²")}</dt><dd data-testid="bound">${F(s??0)}</dd></div>
      <div><dt>${e("Updates made")}</dt><dd>${f.value.step}</dd></div>
    </dl>
    <p class="muted">
      ${e("The run’s updates can never exceed the bound. R ({radius}) is the longest input, and γ ({gamma}) the widest margin through the origin.",u)}
      ${i===null?e("Both are measured on ({inputs}, 1), since the bias is learned.",u):""}
    </p>`}function We(){if(!ot.value)return m;let{last:t,epochs:o,updates:r}=ot.value,s={first:t-o+1,last:t,epochs:j("{n} epoch","{n} epochs",o),updates:j("{n} update","{n} updates",r)};return l`<p>${e("Epoch {last} ends with the weights that began epoch {first}, so the run repeats for ever. The period is {epochs}, or {updates}.",s)}</p>`}function ve(){if(!$.value.indices.length)return l`<p class="muted">${e("Add some points to learn from first.")}</p>`;let t=Ft.value;return l`<p><b>${Lt(t)}</b></p>
    ${t?.separable===!1?l`<p>${Re(t)}</p>`:m}
    ${t?.separable?[Ee(t),Be(t)]:m}
    ${We()}`}var ks={bars:Qt,confusion:q,draw:Vt,gram:ee,hidden:Xt,network:Jt,neuron:se,table:he,theory:ve,weights:Kt};export{ks as OTHER_TABS};
