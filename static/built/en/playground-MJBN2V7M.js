import{a as f,d as x}from"./chunk-SBCTQ4EM.js";import{A as c,F as l,Fa as u,Fg as k,H as p,Ia as h,Ig as A,Ka as g,_c as s,ab as v,dd as P,ec as t,fb as w,fc as $,gb as S,ia as e,ke as o,lg as N,qe as n,xc as b,yc as _}from"./chunk-AFWN6J3P.js";function m(...r){let{settings:a}=t.value;return r.some(i=>l(a,i)&&i in p(a,c()))}function B(){let{names:r,settings:a,pinned:i}=t.value,d=w.value?.folds,C=(l(a,"weights")?[e("Start weights and bias"),e("Start weights and features")]:[e("Bias"),e("Bias and features")])[+($.value.width===2)],L=m("features")||!r&&m("standardise"),R=m("rule","order","tie","class_tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return h`${o.model()} ${r?o.standardise():g}
    ${o.own()} ${o.learning_rate()} ${x()}
    <div class="folds">
      ${s(C,d?.inputs(),L||m("start","weights","bias","biases","learn_bias"))}
      ${s(e("Batch, order, notation, limits"),d?.rules(),R)}
      ${s(e("Compare and experiment"),d?.compare(),i!==null)}
    </div>`}var O=!location.hash;await N(["why","charts","data","model"],u+(f.value&&`&textbook=${f.value}`));O&&(b.value=t.value);n("header-actions",A);n("data-panel",P);n("model-panel",B);k();addEventListener("pagehide",()=>_.value||v("sessionStorage",location.hash));O&&requestAnimationFrame(()=>setTimeout(S("offerRecentScenes")));
