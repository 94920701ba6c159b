import{a as c}from"./chunk-FAJYOASD.js";import{$c as b,A as d,C as p,Hd as o,Kc as i,Pa as v,Tf as A,Ua as $,Va as w,Vf as O,Wc as s,_ as e,cc as t,dc as S,ta as u,vc as P,w as f,wa as h,wc as _,ya as g,zf as N}from"./chunk-2VUDB2I3.js";function m(...r){let{settings:n}=t.value;return r.some(a=>d(n,a)&&a in p(n,f()))}function k(){let{names:r,settings:n,pinned:a}=t.value,l=$.value?.folds,L=(d(n,"weights")?[e("初始权重与偏置"),e("初始权重与特征")]:[e("偏置"),e("偏置与特征")])[+(S.value.width===2)],R=m("features")||!r&&m("standardise"),y=m("order","tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return h`${o.model()} ${r?o.standardise():g}
    ${o.own()} ${o.learning_rate()} ${o.rule()}
    <div class="folds">
      ${s(L,l?.inputs(),R||m("start","weights","bias","learn_bias"))}
      ${s(e("教材、顺序与上限"),l?.rules(),y)}
      ${s(e("对比与实验"),l?.compare(),a!==null)}
    </div>`}var x=!location.hash;await N(["why","charts","data","model"],u+(c.value&&`&textbook=${c.value}`));x&&(P.value=t.value);i("header-actions",O);i("data-panel",b);i("model-panel",k);A();addEventListener("pagehide",()=>_.value||v("sessionStorage",location.hash));x&&requestAnimationFrame(()=>setTimeout(w("offerRecentScenes")));
