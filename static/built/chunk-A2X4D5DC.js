import{a as Ie}from"./chunk-KDXYTMQO.js";import{a as Kt,b as Gt}from"./chunk-ALUUUJIF.js";import{a as ft,b as ht,c as _t,e as Rt,g as Ft,h as Bt,i as Ht}from"./chunk-SFMAN4GX.js";import{c as zt}from"./chunk-X556DO34.js";import{Aa as y,B as Z,C as Ae,Ca as F,D as Ce,Da as It,E as P,Ea as Ut,F as M,Fa as q,G as _e,L as Re,M as he,P as Ct,Sa as Dt,Ua as Mt,X as Oe,b as Se,c as xe,d as mt,e as me,f as T,g as Tt,i as Y,ia as Ne,l as Ee,m as Te,ma as Ot,n as de,o as fe,p as Le,r as At,wa as Pe,xa as Nt,ya as Pt}from"./chunk-42OF7DGS.js";import{a as Et,d as Lt}from"./chunk-AHOFX2RQ.js";import{b as R}from"./chunk-R5YVBDGB.js";import{a as pe,c as dt}from"./chunk-MH4TNYGW.js";import{c as kt,e as wt,g as St,j as xt}from"./chunk-A5FBUBBY.js";import{Ba as nt,Ca as ie,Ha as we,Ia as st,J as C,Na as it,Oa as lt,P as ae,R as ye,Sa as pt,T as Ve,Ta as ct,Za as ut,b as oe,c as re,db as le,eb as ce,fb as vt,gb as O,hb as E,ia as K,ib as W,ja as Xe,jb as ue,ka as ne,l as Ye,la as se,lb as N,ma as w,n as $e,na as h,o as Ze,oa as ke,pa as G,q as qe,qa as _,qb as bt,ra as S,rb as gt,s as Qe,sa as Je,sb as $t,ta as et,ua as tt,ub as yt,va as ot,wa as rt,xa as at,za as j}from"./chunk-GWGLDZHX.js";import{b as Fe}from"./chunk-LF522YYB.js";import{$,G as He,H as Ke,K as ee,R as ge,S as Ge,V as je,W as te,X as We,_ as x,a as s,c,f as U,h as J,i as e,k as ze,p as d,q as D,r as Be,u as H}from"./chunk-AL5BRP26.js";function vo(t){let o=document.createElement("canvas"),r=d({width:1,height:1}),a=Kt([0,0],4*Math.PI).map(n=>qe(n,[t],!1)[0]);return o.className="thumbnail",Ot(o,r,n=>Gt(n,Lt.value,a,[0,0,r.value.width])),o}var bo=$e.map(vo);function go(t,o){let r=t.includes(o)?t.filter(a=>a!==o):[...t,o];r.length?Ut(Qe(r)):H(e("The model needs at least one feature."))}function jt(){let t=h.value.settings.features??Ze;return s`<div class="presets features" role="group" aria-label=${e("Features")}>
    ${$e.map((o,r)=>s`<button class="preset" data-feature=${o} aria-pressed=${t.includes(o)} @click=${()=>go(t,o)}>
        ${bo[r]}<span>${bt[o]}</span>
      </button>`)}
  </div>`}var k={model:e("Model"),features:e("Features"),standardise:e("Standardise"),kernel:e("Kernel"),degree:e("Degree"),gamma:e("Sharpness γ"),hidden:e("Hidden units"),activation:e("Activation"),rule:e("Update after"),learning_rate:e("Learning rate η"),tie:e("A score of exactly 0"),order:e("Order of points"),picks:e("Points chosen"),seed:e("Seed"),start:e("Start"),weights:e("Start weights"),bias:e("Start bias"),learn_bias:e("Learn the bias"),max_epochs:e("Epoch limit"),arithmetic:e("Arithmetic")},Wt={model:Object.fromEntries(Object.entries(Z).map(([t,{title:o}])=>[t,o])),kernel:{linear:e("Linear"),polynomial:e("Polynomial"),rbf:e("RBF")},activation:{tanh:e("tanh"),sigmoid:e("sigmoid"),relu:e("ReLU")},rule:{online:e("each point"),batch:e("each epoch")},tie:{positive:e("Predicts blue"),negative:e("Predicts red"),mistake:e("Is always a mistake")},order:{cyclic:e("Row by row"),shuffle:e("Shuffled each epoch"),random_mistake:e("A random wrong point"),manual:e("You choose")},start:{given:e("as given"),random:e("random")},standardise:{true:e("yes"),false:e("no")},learn_bias:{true:e("yes"),false:e("no")},arithmetic:{exact:e("Exact, as by hand"),float:e("Float64, as in code")}},L=t=>Object.entries(Wt[t]??{});function Yt(t,o){let r=t[o];return o==="picks"?String(t.picks.length):o==="features"?gt({...t,width:2}).join(", "):o==="hidden"?t.hidden.join(", "):r===null?e("zero"):Array.isArray(r)?ee(r.map(Number)):typeof r=="number"?Ke(r):Wt[o]?.[String(r)]??String(r)}var ve=[.001,.002,.005,.01,.02,.05,.1,.2,.5,1,2,5,10],f=D(()=>h.value.settings),Q=d(null);function v(t){let o=r=>F({[t]:r});return{label:k[t],value:f.value[t],schema:ge[t],set:o,choose:o}}var z=(t,o)=>C(f.value,t)?o():c;function $o(){let{hidden:t}=f.value,{maxItems:o=0,items:{maximum:r=0}={}}=ge.hidden,a=[...t,0].slice(0,o).map((n,i)=>{let u=Array.from({length:r+1},(p,g)=>g).slice(t.length>1||i?0:1);return E({label:e("Units in hidden layer {n}",{n:i+1}),value:n,options:u.map(p=>[p,p?String(p):e("none")]),choose:p=>F({hidden:t.toSpliced(i,1,p).filter(Boolean)})})});return s`<div class="field"><span>${e("Units in each hidden layer")}</span><div class="triples layers">${a}</div></div>`}var yo=()=>[z("kernel",()=>s`<div class="row even">
    ${W({...v("kernel"),options:L("kernel")})}
    ${z("degree",()=>O(v("degree")))} ${z("gamma",()=>O(v("gamma")))}
  </div>`),z("hidden",$o),z("activation",()=>ue({...v("activation"),options:L("activation")}))];function ko(){let t=v("learning_rate"),o=Q.value??t.value,r=Math.max(0,ve.findLastIndex(n=>n<=o)),a=()=>{Q.value!==null&&t.set(Q.value),Q.value=null};return s`<div class="field">
    <span>${t.label}</span>
    <div class="row rate">
      <input
        class="grow"
        type="range"
        max=${ve.length-1}
        aria-label=${e("Common rates")}
        aria-valuetext=${o}
        .value=${U(String(r))}
        .style=${ce(r,0,ve.length-1)}
        @input=${({target:n})=>{Q.value=ve[n.valueAsNumber]}}
        @change=${a}
        @pointerup=${a}
        @pointercancel=${a}
      />
      ${vt({...t,value:o})}
    </div>
  </div>`}function wo(){let t=k.rule;return s`<div class="field">
    <span>${t}</span>
    ${ue({label:t,value:f.value.rule,options:L("rule"),choose:o=>F(te(f.value,o))})}
  </div>`}var Zt=(t=k.bias)=>O({...v("bias"),label:t,set:o=>q({bias:o})}),So=()=>N(e("Standardise the columns"),f.value.standardise,t=>F({standardise:t})),Ue=()=>N(k.learn_bias,f.value.learn_bias,t=>F({learn_bias:t}));function xo(){if(!C(f.value,"weights"))return[Zt(),Ue()];let{weights:t,bias:o}=Ye(f.value,ke.value.width),r=!f.value.weights&&!f.value.bias,a=f.value.start==="random"?"random":r?"zero":"typed",n={zero:{start:"given",weights:null,bias:0},random:{start:"random",weights:null,bias:0},typed:{start:"given",weights:t,bias:o}},i=()=>s`<div class="triples">
    ${$t(ke.value).map((p,g)=>O({label:p,value:t[g],schema:Ge,set:I=>q({weights:t.with(g,I)})}))}
    ${Zt("b")}
  </div>`,u=()=>s`<div class="row">
    <p class="muted grow">w = ${ee(t)}<br />b = ${He(o)}</p>
    <button @click=${()=>q({seed:(f.value.seed+1)%2**32})}>${e("Next seed")}</button>
  </div>`;return s`
    ${ue({label:k.weights,value:a,options:[["zero",e("zero")],["random",e("random")],["typed",e("typed")]],choose:p=>q(n[p])})}
    ${a==="typed"?i():c} ${a==="random"?u():c}
    ${Ue()}`}var Ar={model:()=>s`<label class="row model">
    <b>${k.model}</b>
    ${E({...v("model"),options:L("model"),choose:t=>It(t)})}
  </label>`,own:yo,learning_rate:ko,rule:wo,features:jt,standardise:So,start:xo,learn_bias:Ue,order:()=>W({...v("order"),options:L("order"),allowed:t=>f.value.rule==="online"||je({order:t})}),tie:()=>W({...v("tie"),options:L("tie")}),arithmetic:()=>z("arithmetic",()=>W({...v("arithmetic"),options:L("arithmetic")})),max_epochs:()=>O(v("max_epochs")),seed:()=>O(v("seed"))};var Eo={running:e("learning"),converged:e("converged"),max_epochs:e("at the limit"),diverged:e("diverged")},To=[[e("With and without bias"),({learn_bias:t})=>({learn_bias:!t,bias:0})],[e("Two learning rates"),({learning_rate:t})=>({learning_rate:Number((10*t>J.limits.value?t/10:t*10).toPrecision(15))})],[e("Online against batch"),t=>te(t,t.rule==="batch"?"online":"batch")]];function Br(){let{settings:t,pinned:o}=h.value;return o?s`<p class="muted">${e("Change any setting. Both runs then play from their starts, on the same points.")}</p>
      <button @click=${xe}>${e("Stop comparing")}</button>`:s`<div class="stack tight">
    <button @click=${()=>Se()}>${e("Pin these settings")}</button>
    <p class="muted">${e("Or set up a pair in one click:")}</p>
    ${To.map(([r,a])=>s`<button @click=${()=>Se(a(t))}>${r}</button>`)}
  </div>`}var B=(t,o)=>s`<tr><th scope="row">${t}</th>${o.map(r=>s`<td>${r}</td>`)}</tr>`;function qt(){let{settings:t,pinned:o,points:r}=h.value;if(!o)return c;let a=Object.keys(We(t,o)).filter(l=>C(t,l)||C(o,l)),n=ne.value,[[i,u],[p,g]]=n.map(({model:l})=>Z[l.settings.model].summary(l,r)),I=l=>l?At(r,l).training.wrong:"–";return s`<table class="comparison" data-testid="comparison">
    <thead>
      <tr>
        <td>${y("tools")?s`<button class="link" @click=${xe}>${e("Unpin")}</button>`:c}</td>
        <th scope="col"><span class="swatch"></span>${e("This run")}</th>
        <th scope="col"><span class="swatch pinned"></span>${e("Pinned")}</th>
      </tr>
    </thead>
    <tbody>
      ${a.length?c:s`<tr><td colspan="3">${e("The same so far: change a setting.")}</td></tr>`}
      ${a.map(l=>B(k[l],[t,o].map(A=>s`<b>${C(A,l)?Yt(A,l):"–"}</b>`)))}
      ${B(e("Updates"),n.map(({step:l,status:A})=>`${l}, ${Eo[A]}`))}
      ${B(e("Wrong now"),n.map(({model:l})=>I(l)))}
      ${n.some(({model:l})=>l.kept)?B(e("Wrong, kept"),n.map(({model:l})=>I(l.kept))):c}
      ${B(i===p?i:e("Learned"),[u,g])}
      ${n.some(({model:l})=>l.kept)?B(e("Kept"),n.map(({model:l})=>l.kept?Z.perceptron.summary(l.kept,r)[1]:"–")):c}
    </tbody>
  </table>`}async function be(t){let o=x(t);o.focus(),o.setSelectionRange(0,o.value.length,"backward");try{return await navigator.clipboard.writeText(o.value),!0}catch{return document.execCommand("copy")}}var V=d(Nt);function Lo(t){let o=Pe.map(([i])=>i).filter(i=>V.value.includes(i)),r=new URL(Fe("embed",{controls:String(o)}).replaceAll("%2C",",")+t,location.href),a=document.createElement("template").content.ownerDocument.createElement("iframe"),n={src:r.href,width:"600",height:"400",title:e("Perceptron Playground"),loading:"lazy"};for(let[i,u]of Object.entries(n))a.setAttribute(i,u);return a.outerHTML.replace(">",' style="max-width: 100%; border: 0">')}function Qt(t){let o=d(""),r=async()=>{o.value=await be("embed-code")?e("Copied."):e("Select the code and copy it.")};R(e("Embed in a page"),()=>s`<p>${e("Paste this into your page’s HTML. It opens at this step, with the plot and the controls that you choose.")}</p>
      <div class="pairs">
        ${Pe.map(([a,n])=>N(n,V.value.includes(a),i=>{V.value=i?[...V.value,a]:V.value.filter(u=>u!==a),o.value=""}))}
      </div>
      <textarea id="embed-code" class="code" rows="5" readonly aria-label=${e("Code to embed")} .value=${Lo(t)}></textarea>
      <div class="row"><p class="grow" role="status">${o.value}</p><button class="primary" @click=${r}>${e("Copy")}</button></div>`)}var Ao=2953,Co=["localhost","127.0.0.1","[::1]"];async function _o(t){if(t.length>Ao)return s`<p class="muted">${e("This link is too long for a QR code.")}</p>`;let{encode:o}=await import("./uqr-34AF6PIB.js"),{data:r,size:a}=o(t,{ecc:"L",border:4}),n=r.flatMap((i,u)=>i.map((p,g)=>p?`M${g} ${u}h1v1h-1Z`:""));return s`<svg class="qr ${a>70?"dense":""}" viewBox="0 0 ${a} ${a}" role="img" aria-label=${e("QR code of the link")}>
    <path d=${n.join("")} />
  </svg>`}async function Vt(){ie();let t=await wt();if(new URL(t).hash.length>kt+1)return void R(e("Share this moment"),()=>s`<p>${e("This scene is too large for a link. Send it as a file, which opens under Import with these points and settings at this step.")}</p>
        <button class="primary" @click=${xt}>${e("Save the scene file")}</button>`);let o=d(""),r=d(c),a=async()=>{o.value=await be("share-link")?e("Link copied. It opens these points and settings at this step."):e("Copy this link. It opens these points and settings at this step.")},n=Co.includes(location.hostname);R(e("Share this moment"),()=>s`
      <p role="status">${o.value}</p>
      <div class="row">
        <input id="share-link" class="grow" type="text" readonly aria-label=${e("Link")} .value=${t} />
        <button @click=${a}>${e("Copy")}</button>
      </div>
      ${r.value}
      <button @click=${()=>Qt(new URL(t).hash)}>${e("Embed in a page")}</button>
      ${n?s`<p class="muted">${e("This address works only on this computer. For a class, start the playground with --host 0.0.0.0 and open it by the computer’s network address.")}</p>`:c}`),await a(),r.value=await _o(t).catch(()=>s`<p class="muted">${e("The QR code could not be loaded from the server.")}</p>`)}var Xt=t=>()=>se.value.indices.length?t():H(e("Add some points to learn from first."));function Ro(){ot.value&&H(w.value.status==="running"?e("You choose the order: click the point to learn from next."):e("The run has ended. Go back, reset, or change a point.")),rt()}var Jt=t=>()=>{_.value=K[K.indexOf(_.value)+t]??_.value};function Oo(){S.value={point:"update",update:"epoch",epoch:"point"}[S.value]}function No(){ut(),de(me.value)}function Po(){Te.value=!Te.value}var m={run:{needs:"playback",label:e("Run or pause"),keys:["Space"],run:Xt(()=>G.value?ie():nt())},step:{needs:"playback",label:e("Step"),keys:["→"],run:Xt(Ro),repeats:!0},back:{needs:"playback",label:e("Back"),keys:["←"],run:at,enabled:()=>ne.value.some(({visits:t})=>t>0)||et.value.length>0,repeats:!0},reset:{needs:"playback",label:e("Reset"),keys:["R"],run:mt},first:{needs:"playback",label:e("Go to the start"),keys:["Home"],run:()=>j({step:0,visit:null})},last:{needs:"playback",label:e("Go to the end"),keys:["End"],run:()=>j({step:1/0,visit:null})},stepSize:{needs:"playback",label:e("Change the step size"),keys:["B"],run:Oo},slower:{needs:"playback",label:e("Slower"),keys:["["],run:Jt(-1)},faster:{needs:"playback",label:e("Faster"),keys:["]"],run:Jt(1)},red:{needs:"tools",label:e("Red"),keys:["1"],run:()=>de(oe)},blue:{needs:"tools",label:e("Blue"),keys:["2"],run:()=>de(re)},spray:{needs:"tools",label:e("Spray"),keys:["S"],run:()=>fe("spray")},erase:{needs:"tools",label:e("Erase"),keys:["E"],run:()=>fe("erase")},flip:{needs:"tools",label:e("Flip"),keys:["X"],run:()=>fe("flip")},points:{needs:"page",label:e("Points"),keys:["P"],run:Po},clear:{needs:"page",label:e("Clear"),keys:["C"],run:No},undo:{needs:"tools",label:e("Undo"),keys:["Ctrl+Z"],run:pt,enabled:()=>it.value.length>0,repeats:!0},redo:{needs:"tools",label:e("Redo"),keys:["Ctrl+Shift+Z","Ctrl+Y"],run:ct,enabled:()=>lt.value.length>0,repeats:!0},zoomIn:{label:e("Zoom in"),keys:["+","="],run:()=>Oe(1.5),repeats:!0},zoomOut:{label:e("Zoom out"),keys:["-"],run:()=>Oe(1/1.5),repeats:!0},plot:{label:e("Go to the plot"),keys:["G"],run:()=>x(st.value?"space":"plot").focus()},fit:{label:e("Fit"),keys:["F"],run:le},import:{needs:"page",label:e("Import"),keys:["I"],run:Bt},export:{label:e("Export"),keys:["D"],run:Ht},share:{label:e("Share"),keys:["L"],run:Vt}},X=({label:t,keys:o})=>`${t} (${o[0]})`,b=(t,{picture:o,style:r="",pressed:a}={})=>s`<button
  class="${r} ${o?"square":""}"
  title=${X(t)}
  aria-label=${o?t.label:c}
  aria-pressed=${a??c}
  aria-disabled=${t.enabled?.()===!1?"true":c}
  @click=${()=>t.run()}
>${o?pe(o):t.label}</button>`;var Io={" ":"Space",ArrowLeft:"←",ArrowRight:"→"},Uo=["←","→","Home","End"],Do=[[e("Move the cursor"),"← ↑ → ↓"],[e("Add, pick up or put down"),"Enter"],[e("Add the other colour"),"Shift+Enter"],[e("Next or previous point"),"N, Shift+N"],[e("Remove the point"),"Delete"],[e("Put the point back"),"Esc"],[e("Turn the 3-D view"),"← ↑ → ↓"],[e("Draw a digit: pen down or up"),"Enter"]],De=Et("character-keys",["on","off"]),eo=t=>s`<dl class="shortcuts">${t.map(([o,r])=>s`<div><dt>${o}</dt><dd><kbd>${r}</kbd></dd></div>`)}</dl>`,to={label:e("Keyboard shortcuts"),keys:["?"],run:()=>R(to.label,()=>s`${eo(oo().map(({label:t,keys:o})=>[t,o[0]]))}
        <h3>${e("After Tab has reached the plot")}</h3>
        ${eo(Do)}
        ${N(e("Use shortcuts that are a single character"),De.value==="on",t=>{De.value=t?"on":"off"})}`)};function Mo(t){return t===m.share||t===m.export?!Pt:t.needs==="page"?J.page==="playground":!t.needs||y(t.needs)}var oo=()=>[...Object.values(m),to].filter(Mo);function Fo({key:t="",ctrlKey:o,metaKey:r,shiftKey:a}){let n=Io[t]??(t.length===1?t.toUpperCase():t);return o||r?`Ctrl+${a?"Shift+":""}${n}`:n}function zo(t,o){return t.closest("dialog")||t.matches("select")?!0:t instanceof HTMLInputElement&&t.type==="text"?!o.startsWith("Ctrl+")||t.value!==t.defaultValue:o==="Space"?t.matches("button, summary, [type=checkbox], [type=radio]"):Uo.includes(o)&&t.matches("[type=range], [type=radio], [role=tab]")}function ro(){document.addEventListener("keydown",r=>{let a=Fo(r),n=oo().find(({keys:i})=>i.includes(a));r.key?.trim().length===1&&!a.startsWith("Ctrl+")&&De.value==="off"||!n||r.altKey||zo(r.target,a)||(r.preventDefault(),(!r.repeat||n.repeats)&&n.run())});let t=!1,o=r=>()=>setTimeout(()=>{let a=document.activeElement;t&&a instanceof HTMLElement&&a.matches(`:is(${r}):not(dialog *)`)&&a.blur()});for(let r of["pointerdown","keydown"])document.addEventListener(r,()=>{t=r==="pointerdown"});document.addEventListener("click",o("button, summary, input:not([type=text])")),document.addEventListener("change",o("select"))}var Bo=D(()=>{let{explainBatch:t,explainPoint:o,explainRule:r,explainKept:a}=Ae.value,[n,i]=[M.value,h.value],{model:u,passed:p,status:g}=w.value,I=n&&n!==w.value.update?n.after:u,l=a?.(i,I,n?.before??null);if(n&&i.settings.rule==="batch")return[...t(i,n.before,n.causes,n.after),l];let A=n?.causes[0]??p;if(A===null)return[...r(i,u,Ee.value),l];let[fo,ho]=n?[n.before,n.after]:[u,null];return[...o(i,fo,A,ho,Ee.value,g==="diverged"),l]}),ao=D(()=>{let{status:t,visits:o}=w.value;if(M.value)return(t==="converged"||t==="diverged")&&M.value===w.value.update?e("That was the last update."):"";let{ledger:r,epochLength:a,revision:n}=se.value;if(n.value,S.value!=="epoch"||!o||o%a)return"";let i=r.perEpoch[o/a-1]??0;return ze("That ends an epoch of {n} update.","That ends an epoch of {n} updates.",i)}),Ho=d([]),Ko=D(()=>{if(!w.value.visits)return-1;let t=M.value?3:2;if(!ye.value||ye.value.rewinds)return t;let{part:o}=Ve.value;return(M.value?[ae.score,ae.check,ae.correct]:[.33,.66]).filter(a=>o>=a).length});function no(){let t=x("step-card"),o=t.getElementsByTagName("li"),r=()=>{for(let i of o)i.style.minHeight=""},a=0,n=new ResizeObserver(()=>{if(a!==t.clientWidth)requestAnimationFrame(r);else for(let i of o)i.style.minHeight=`${i.getBoundingClientRect().height}px`;a=t.clientWidth});Be(()=>{h.value,r(),queueMicrotask(()=>{n.disconnect();for(let i of o)n.observe(i)})})}function so(){let t=_e.value.length===1?_e.value[0]:null;return s`<ol
    class="step-card ${t!==null&&t===Tt.value?"marked-card":""}"
    data-testid="step-card"
    aria-label=${e("This step")}
  >
    ${Ae.value.stages.map((o,r)=>s`<li
        class=${r===Ko.value?"lit":""}
        @pointerenter=${Le(r?null:t)}
        @pointerleave=${Le(null)}
      >
        <span class="stage">${r+1} ${o}</span>
        <div>${Ho.value.map(([a,n])=>a===r+1?s`<code>${n.trim()}</code>`:c)}${Bo.value[r]}${r===3&&ao.value?s`<p class="muted">${ao.value}</p>`:c}</div>
      </li>`)}
  </ol>`}var Go={progress:e("Progress"),neuron:e("Neuron"),bars:e("Weights"),draw:e("Draw"),confusion:e("Confusion"),network:e("Network"),hidden:e("Hidden space"),gram:e("Gram matrix"),table:e("Table"),weights:e("Weight space"),theory:e("Theory")},io=d({progress:Ie});import("./other-tabs-RJFENPCS.js").then(({OTHER_TABS:t})=>{io.value={progress:Ie,...t}},ft);function jo(t){let o=Ce.value,r=o.indexOf(P.value),a={ArrowLeft:r-1,ArrowRight:(r+1)%o.length,Home:0,End:-1}[t.key];a!==void 0&&(t.preventDefault(),Y.value=o.at(a)??Y.value,x(`tab-${Y.value}`).focus())}var lo=()=>s`
  <div role="tablist" aria-label=${e("Views")} @keydown=${jo}>
    ${Ce.value.map(t=>s`<button
        id="tab-${t}"
        role="tab"
        aria-selected=${t===P.value}
        aria-controls="panel"
        tabindex=${t===P.value?0:-1}
        @click=${()=>{Y.value=t}}
      >${Go[t]}</button>`)}
  </div>
  <div id="panel" class="panel-${P.value}" role="tabpanel" aria-labelledby="tab-${P.value}">
    ${io.value[P.value]?.()??s`<p class="muted">${e("Loading…")}</p>`}
  </div>`;var Wo={add:e("Click to add, drag to move."),spray:e("Drag to paint many points."),erase:e("Click or sweep to remove."),flip:e("Click to change a colour.")};function po(){return Ne.value?e("Drag to turn the view."):T.value==="add"&&h.value.settings.order==="manual"?e("Click a point to learn from it."):Re.value?"":Wo[T.value]}var co=(t,o)=>s`<label class="choice ${t?"for-blue":"for-red"}" title=${X(o)}>
  <input type="radio" name="colour" .checked=${U(me.value===t)} @click=${o.run} />
  ${dt(t)}${o.label}
</label>`,Yo=()=>s`
  <div
    class="row ${T.value==="erase"||T.value==="flip"?"resting":""}"
    role="radiogroup"
    aria-label=${e("Colour of new points")}
  >
    ${co(oe,m.red)} ${co(re,m.blue)}
  </div>
  ${b(m.spray,{pressed:T.value==="spray"})}`;function Zo(){if(Ne.value)return"";let t=yt(h.value),o=[e("Across"),e("Up")].slice(0,t.length).map((r,a)=>E({label:r,value:he.value[a],options:[Ct.value[a],...t].map((n,i)=>[i-1,`${"→↑"[a]} ${n}`]),allowed:n=>!a||he.value[0]<0||n>=0&&n!==he.value[0],choose(n){we.value=we.value.with(a,n+1),le()}}));return s`<div class="row axes">${o}</div>`}var uo=()=>s`
  ${Re.value?Zo():Yo()}
  ${b(m.erase,{pressed:T.value==="erase"})}
  ${b(m.flip,{pressed:T.value==="flip"})}
  ${po()&&s`<p class="hint">${po()}</p>`}
  <div class="row history">
    ${b(m.undo,{picture:"undo"})} ${b(m.redo,{picture:"redo"})}
    ${b(m.fit)}
  </div>`;var qo=[["point",e("by point")],["update",e("by update")],["epoch",e("by epoch")]],Me=d(null),Qo=t=>t===1/0?e("Top speed"):e("Speed {times}×",{times:{.25:"¼",.5:"½"}[t]??t});function Vo(){let t=Xe.value;Je.value;let o=Math.max(...tt.value.map(({step:p})=>p)),r=t[0].start.step,a=Me.value??Math.max(o,...t.map(({frontier:p})=>p.step)),n=()=>{for(let p of t)p.survey()},i=()=>{Me.value=a,n()},u=()=>{Me.value=null};return s`<input
    class="scrubber"
    type="range"
    aria-label=${e("Timeline")}
    aria-valuetext=${e("Update {n}",{n:o})}
    min=${r}
    max=${a}
    .value=${U(String(o))}
    .style=${ce(o,r,a)}
    @input=${({target:p})=>j({step:p.valueAsNumber,visit:null})}
    @focus=${n}
    @pointerdown=${i}
    @pointerup=${u}
    @pointercancel=${u}
    @change=${u}
  />`}var mo=()=>s`
  <div class="row moves">
    ${b(m.reset)} ${b(m.back)}
    <button class="primary run" title=${X(m.run)} @click=${m.run.run}>
      ${pe(G.value?"pause":"play")}${G.value?e("Pause"):e("Run")}
    </button>
    ${b(m.step)}
  </div>
  ${E({label:e("Step size"),value:S.value,options:qo,choose:t=>{S.value=t}})}
  ${Vo()}
  ${E({label:e("Speed"),value:_.value,options:K.map(t=>[t,Qo(t)]),choose:t=>{_.value=t}})}`;async function Fn(t){$("notices",ht),await St(t),$("captions",_t),$("plot-notes",Rt),$("status",Dt),$("toolbar",()=>y("tools")?uo():c),y("playback")&&$("transport",mo),y("card")&&($("comparison",qt),$("step-card",so),no()),y("tabs")&&$("tabs",lo),Ft(),zt(),ro(),Mt()}export{m as a,X as b,b as c,to as d,k as e,Br as f,Ar as g,Ho as h,Ko as i,Fn as j};
