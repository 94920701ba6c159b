import{a as f,d as x}from"./chunk-HFAUJSST.js";import{A as c,Ac as b,Bc as _,F as l,H as p,Ia as u,Ig as k,La as h,Lg as A,Na as g,bd as s,db as v,gd as P,hc as t,ia as e,ib as w,ic as $,jb as S,ne as o,og as N,te as n}from"./chunk-UNN6MEUG.js";function m(...r){let{settings:a}=t.value;return r.some(i=>l(a,i)&&i in p(a,c()))}function B(){let{names:r,settings:a,pinned:i}=t.value,d=w.value?.folds,C=(l(a,"weights")?[e("Start weights and bias"),e("Start weights and features")]:[e("Bias"),e("Bias and features")])[+($.value.width===2)],L=m("features")||!r&&m("standardise"),R=m("rule","order","tie","class_tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return h`${o.model()} ${r?o.standardise():g}
    ${o.own()} ${o.learning_rate()} ${x()}
    <div class="folds">
      ${s(C,d?.inputs(),L||m("start","weights","bias","biases","learn_bias"))}
      ${s(e("Batch, order, notation, limits"),d?.rules(),R)}
      ${s(e("Compare and experiment"),d?.compare(),i!==null)}
    </div>`}var O=!location.hash;await N(["why","charts","data","model"],u+(f.value&&`&textbook=${f.value}`));O&&(b.value=t.value);n("header-actions",A);n("data-panel",P);n("model-panel",B);k();addEventListener("pagehide",()=>_.value||v("sessionStorage",location.hash));O&&requestAnimationFrame(()=>setTimeout(S("offerRecentScenes")));
