import{a as f,d as x}from"./chunk-VNQ6MQGM.js";import{A as c,Ba as u,E as l,Ea as h,G as p,Ga as g,Mc as b,Nc as _,Wf as N,Ya as v,Yd as o,bb as w,cb as S,ce as n,fa as e,kd as s,og as k,pd as P,qg as A,tc as t,uc as $}from"./chunk-NVCOJAS4.js";function m(...r){let{settings:a}=t.value;return r.some(i=>l(a,i)&&i in p(a,c()))}function B(){let{names:r,settings:a,pinned:i}=t.value,d=w.value?.folds,C=(l(a,"weights")?[e("Start weights and bias"),e("Start weights and features")]:[e("Bias"),e("Bias and features")])[+($.value.width===2)],L=m("features")||!r&&m("standardise"),R=m("rule","order","tie","class_tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return h`${o.model()} ${r?o.standardise():g}
    ${o.own()} ${o.learning_rate()} ${x()}
    <div class="folds">
      ${s(C,d?.inputs(),L||m("start","weights","bias","biases","learn_bias"))}
      ${s(e("Batch, order, notation, limits"),d?.rules(),R)}
      ${s(e("Compare and experiment"),d?.compare(),i!==null)}
    </div>`}var O=!location.hash;await N(["why","charts","data","model"],u+(f.value&&`&textbook=${f.value}`));O&&(b.value=t.value);n("header-actions",A);n("data-panel",P);n("model-panel",B);k();addEventListener("pagehide",()=>_.value||v("sessionStorage",location.hash));O&&requestAnimationFrame(()=>setTimeout(S("offerRecentScenes")));
