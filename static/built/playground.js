import{a as ke}from"./chunk-6DYRS2UC.js";import{a as Pe}from"./chunk-QWSSHMHZ.js";import{a as k,c as y,e as C,f as Se,g as c,j as ye}from"./chunk-A2X4D5DC.js";import"./chunk-S6XWCT2V.js";import"./chunk-KDXYTMQO.js";import"./chunk-ALUUUJIF.js";import{j as we}from"./chunk-SFMAN4GX.js";import"./chunk-X556DO34.js";import{Ia as ve,Ja as B,Ka as $e,L as D,La as be,Ma as ge,W as he,e as S,g as de,m as w,n as fe,p as N}from"./chunk-42OF7DGS.js";import"./chunk-AHOFX2RQ.js";import{a as ie,b as le}from"./chunk-R5YVBDGB.js";import{a as re,b as ne,c as ae}from"./chunk-MH4TNYGW.js";import"./chunk-A5FBUBBY.js";import{$a as te,J as A,Ma as ee,bb as L,cb as oe,db as se,fb as _,gb as ce,h as Y,hb as pe,ib as ue,j as x,na as l,nb as h,oa as Z,ub as me}from"./chunk-GWGLDZHX.js";import{e as V}from"./chunk-LF522YYB.js";import{$ as g,S as R,T as Q,X as P,Y as X,_ as b,a,c as p,f as W,h as f,i as s,k as G,p as J,q as M,r as K,v as $}from"./chunk-AL5BRP26.js";import"./chunk-WOT6VMZA.js";var q=Object.keys(f.presets),Be=q.filter(e=>!f.presets[e].about),F=q.filter(e=>f.presets[e].about),Ee=F.filter(e=>!f.presets[e].data),Oe={size:s("Size"),noise:s("Noise"),data_seed:s("Data seed"),test_share:s("Test share")};function Ce(e){let{data:t}=f.presets[e];if(!t)return p;let{points:o}=Y(t),n=ee(o),i=64/Math.max(n.width,n.height),r=o.length>8?1.7:3.6;return a`<svg class="thumbnail" viewBox="-32 -32 64 64" aria-hidden="true">
    ${o.map(({x:d,y:u})=>ne(u,(d[0]-n.x)*i,(n.y-d[1])*i,r))}
  </svg>`}var Ie=Object.fromEntries(q.map(e=>[e,Ce(e)]));function I(e){let{title:t,about:o,credit:n}=f.presets[e],i=()=>{ie(),te(e).catch($),b("stage").scrollIntoView({block:"nearest"})};return a`<button class="preset" data-preset=${e} aria-pressed=${l.value.source?.preset===e} @click=${i}>
    ${Ie[e]}
    <span>${o?a`<b>${s(t)}</b> ${s(o)}${n?a`<small translate="no">${n}</small>`:p}`:s(t)}</span>
  </button>`}var qe=()=>le(s("More data"),()=>a`<h3>${s("Real data")}</h3>
      <div class="examples real">${Ee.map(I)}</div>
      <h3>${s("Worked examples")}</h3>
      <div class="examples">${F.filter(e=>!Ee.includes(e)).map(I)}</div>`),Te=e=>oe(e).catch($);function Fe(){let[{source:e},t]=[l.value,L()],o=(e&&x(e.preset).red?.enum)??[];if(!t||o.length<=2)return p;let n=[["red","blue",s("Red class")],["blue","red",s("Blue class")]].map(([i,r,d])=>ue({label:d,value:t[i],options:o.map(u=>[u,u]),choose:u=>Te({[i]:u,[r]:u===t[r]?t[i]:t[r]})}));return a`<div class="pairs">${n}</div>`}function je(){let{source:e}=l.value,t=e&&f.presets[e.preset].recipe,o=L();if(!o||!t)return p;let n=Object.keys(Oe).filter(r=>r in t),i=n.map(r=>ce({label:Oe[r],value:o[r]??0,schema:x(e.preset)[r],set:d=>Te({[r]:d})}));return h("size"in t?s("Size, noise and test points"):s("Test points"),a`<div class="pairs">${i}</div>`,n.some(r=>r in P(o,t)))}function Me(){let{points:e,source:t}=l.value,o=e.length,[n,i]=G("{count} point","{count} points",o,{count:`
`}).split(`
`);return a`
    <div class="heading">
      <h2>${s("Data")}</h2>
      <span class="muted">${n}<span data-testid="point-count">${o}</span>${i}</span>
    </div>
    <div class="presets">${Be.map(I)}</div>
    <div class="row data-actions">
      <button class=${t&&F.includes(t.preset)?"chosen":""} @click=${qe}>${s("More…")}</button>
      ${y(k.import)} ${y(k.points,{style:"opens-points"})} ${y(k.clear)}
    </div>
    ${Fe()} ${je()}`}function E(...e){let{settings:t}=l.value;return e.some(o=>A(t,o)&&o in P(t,Q))}function ze(){return Z.value.width!==2?p:l.value.names?h(C.features,c.features(),E("features")):h(C.features,[c.features(),c.standardise()],E("features","standardise"))}var He=()=>a`${c.order()} ${c.tie()} ${c.arithmetic()}
  <div class="pairs">${c.max_epochs()} ${c.seed()}</div>`;function Re(){let{names:e,settings:t,pinned:o}=l.value,n=A(t,"weights")?s("Start weights and bias"):s("Bias");return a`${c.model()} ${e?c.standardise():p}
    ${c.own()} ${c.learning_rate()} ${c.rule()}
    <div class="folds">
      ${ze()}
      ${h(n,c.start(),E("start","weights","bias","learn_bias"))}
      ${h(s("Order, ties and limits"),He(),E("order","tie","arithmetic","max_epochs","seed"))}
      ${h(s("Compare with another run"),Se(),o!==null)}
    </div>`}var xe="#points-table .heading button",O=new ke("point-rows",38),v=M(()=>me(l.value)),Ae=J([0,1]),H=M(()=>Ae.value.map((e,t)=>v.value.length>2&&v.value[e]?e:t));function Ue(e,t){return v.value.length<=2?v.value[e]??"":pe({label:s("Column {n} of this table",{n:t+1}),value:e,options:v.value.map((o,n)=>[n,`${n+1} ${o}`]),choose:o=>{Ae.value=H.value.with(t,o)}})}function Le(e){!D.value&&!he.value.shows(e)&&se()}function j(e,t,o){l.value.points[t]&&(ge(e,t),_e(t,o))}function _e(e,t){O.reveal(e),T(`#point-rows [aria-rowindex="${e+2}"] ${t}`)}var T=e=>document.querySelector(e)?.focus({preventScroll:!0});function Ve(e){be([e]);let t=l.value.points.length-1;t<0?T(xe):_e(Math.min(e,t),".close")}var z=(e,t,o,n=!0)=>a`<button class="square quiet ${e}" aria-label=${t} title=${t} aria-disabled=${n?p:"true"} @click=${o}>${re(e)}</button>`,Ne=(e,t,o)=>a`<button type="button" class="square quiet" aria-label=${t} title=${t} @click=${o}>${ae(e)}</button>`;function We(e){let{points:t}=l.value,{x:o,y:n,test:i}=t[e],r=e+1,d=H.value.map(m=>m<o.length?_({label:s("{axis} of point {n}",{axis:v.value[m],n:r}),value:o[m],schema:R,set:U=>{B(e,{x:o.with(m,U)}),Le(o.with(m,U))}}):p),u=[_({label:s("Row of point {n}",{n:r}),value:r,schema:{type:"integer",minimum:1,maximum:t.length},set:m=>j(e,m-1,"input"),needsEnter:!0}),...d,Ne(n,n?s("Point {n} is blue: flip it",{n:r}):s("Point {n} is red: flip it",{n:r}),()=>$e(e)),a`<input type="checkbox" aria-label=${s("Point {n} is a test point",{n:r})} .checked=${W(i)} @change=${()=>B(e,{test:!i})} />`,[z("up",s("Move point {n} up",{n:r}),()=>j(e,e-1,".up"),r>1),z("down",s("Move point {n} down",{n:r}),()=>j(e,r,".down"),r<t.length),z("close",s("Remove point {n}",{n:r}),()=>Ve(e))]];return a`<div
    class="point-row ${de.value===e?"marked":""}"
    role="row"
    aria-rowindex=${r+1}
    @pointerenter=${N(e)}
    @pointerleave=${N(null)}
  >${u.map(m=>a`<span role="cell">${m}</span>`)}</div>`}function Ge(e){e.preventDefault();let t=[...e.target.querySelectorAll("input")];try{let o=t.map(({value:n},i)=>X(n,R,v.value[i]));ve([{x:o,y:S.value,test:!1}]),Le(o),O.reveal(l.value.points.length-1),e.target.reset(),t[0].focus()}catch(o){$(o)}}function Je(){w.value=!1,T("#data-panel .opens-points")}K(()=>{b("page").classList.toggle("editing-points",w.value),w.value&&queueMicrotask(()=>{O.reveal(0),T(xe),matchMedia("(width < 760px)").matches&&b("plot").scrollIntoView()})});function De(){if(!w.value)return p;let e=l.value.points.length,t=[s("Row"),...H.value.map(Ue),s("Class"),s("Test"),""];return a`
    <div class="heading">
      <h2>${s("Points")}</h2>
      <button @click=${Je}>${s("Done")}</button>
    </div>
    <p class="muted">${s("Training goes down the rows. To move a point far, type its new row number and press Enter.")}</p>
    <div class="table" role="table" aria-label=${s("Points")} aria-rowcount=${e+1}>
      <div class="point-row head" role="row" aria-rowindex="1">
        ${t.map(o=>a`<span role=${o?"columnheader":"cell"}>${o}</span>`)}
      </div>
      ${O.view(e,We)}
    </div>
    ${D.value?p:Ke()}`}var Ke=()=>a`<form class="point-row new" @submit=${Ge}>
      <span class="muted">${s("New")}</span>
      ${v.value.map(e=>a`<input type="text" autocomplete="off" placeholder=${e} aria-label=${s("{axis} of a new point",{axis:e})} />`)}
      ${Ne(S.value,s("Flip the new point’s colour"),()=>fe(1-S.value))}
      <button class="add">${s("Add point")}</button>
    </form>`;await ye();g("header-actions",Pe);g("data-panel",Me);g("model-panel",Re);g("points-table",De);we();addEventListener("pagehide",V);
