import{a as f,d as x}from"./chunk-7DP6REG2.js";import{$c as P,A as c,Bg as A,Da as u,F as l,Ga as h,H as p,Ia as g,Wc as s,_a as v,bc as t,cc as $,db as w,de as o,eb as S,eg as N,ha as e,je as n,uc as b,vc as _,yg as k}from"./chunk-RXTGUG7Y.js";function m(...r){let{settings:a}=t.value;return r.some(i=>l(a,i)&&i in p(a,c()))}function B(){let{names:r,settings:a,pinned:i}=t.value,d=w.value?.folds,C=(l(a,"weights")?[e("Start weights and bias"),e("Start weights and features")]:[e("Bias"),e("Bias and features")])[+($.value.width===2)],L=m("features")||!r&&m("standardise"),R=m("rule","order","tie","class_tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return h`${o.model()} ${r?o.standardise():g}
    ${o.own()} ${o.learning_rate()} ${x()}
    <div class="folds">
      ${s(C,d?.inputs(),L||m("start","weights","bias","biases","learn_bias"))}
      ${s(e("Batch, order, notation, limits"),d?.rules(),R)}
      ${s(e("Compare and experiment"),d?.compare(),i!==null)}
    </div>`}var O=!location.hash;await N(["why","charts","data","model"],u+(f.value&&`&textbook=${f.value}`));O&&(b.value=t.value);n("header-actions",A);n("data-panel",P);n("model-panel",B);k();addEventListener("pagehide",()=>_.value||v("sessionStorage",location.hash));O&&requestAnimationFrame(()=>setTimeout(S("offerRecentScenes")));
