import{a as f}from"./chunk-A4FZZBNH.js";import{$c as _,A as l,C as c,Hd as t,Kc as n,Pa as v,Tf as N,Ua as w,Va as S,Vf as k,Wc as s,_ as e,cc as o,dc as $,ta as u,vc as b,w as p,wa as h,wc as P,ya as g,zf as x}from"./chunk-ATOVLAMG.js";function m(...r){let{settings:a}=o.value;return r.some(i=>l(a,i)&&i in c(a,p()))}function A(){let{names:r,settings:a,pinned:i}=o.value,d=w.value?.folds,B=(l(a,"weights")?[e("Start weights and bias"),e("Start weights and features")]:[e("Bias"),e("Bias and features")])[+($.value.width===2)],C=m("features")||!r&&m("standardise"),L=m("order","tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return h`${t.model()} ${r?t.standardise():g}
    ${t.own()} ${t.learning_rate()} ${t.rule()}
    <div class="folds">
      ${s(B,d?.inputs(),C||m("start","weights","bias","learn_bias"))}
      ${s(e("Textbook, order and limits"),d?.rules(),L)}
      ${s(e("Compare and experiment"),d?.compare(),i!==null)}
    </div>`}var O=!location.hash;await x(["why","charts","data","model"],u+(f.value&&`&textbook=${f.value}`));O&&(b.value=o.value);n("header-actions",k);n("data-panel",_);n("model-panel",A);N();addEventListener("pagehide",()=>P.value||v("sessionStorage",location.hash));O&&requestAnimationFrame(()=>setTimeout(S("offerRecentScenes")));
