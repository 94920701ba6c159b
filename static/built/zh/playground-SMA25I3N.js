import{a as c,d as N}from"./chunk-JQES7U5L.js";import{A as f,F as d,Fa as u,Fg as x,H as p,Ia as h,Ig as A,Ka as g,_c as i,ab as v,dd as P,ec as o,fb as $,fc as w,gb as b,ia as e,ke as t,lg as k,qe as n,xc as S,yc as _}from"./chunk-YV3GINHO.js";function m(...r){let{settings:s}=o.value;return r.some(a=>d(s,a)&&a in p(s,f()))}function O(){let{names:r,settings:s,pinned:a}=o.value,l=$.value?.folds,R=(d(s,"weights")?[e("初始权重与偏置"),e("初始权重与特征")]:[e("偏置"),e("偏置与特征")])[+(w.value.width===2)],y=m("features")||!r&&m("standardise"),C=m("rule","order","tie","class_tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return h`${t.model()} ${r?t.standardise():g}
    ${t.own()} ${t.learning_rate()} ${N()}
    <div class="folds">
      ${i(R,l?.inputs(),y||m("start","weights","bias","biases","learn_bias"))}
      ${i(e("批量、顺序、记号与上限"),l?.rules(),C)}
      ${i(e("对比与实验"),l?.compare(),a!==null)}
    </div>`}var L=!location.hash;await k(["why","charts","data","model"],u+(c.value&&`&textbook=${c.value}`));L&&(S.value=o.value);n("header-actions",A);n("data-panel",P);n("model-panel",O);x();addEventListener("pagehide",()=>_.value||v("sessionStorage",location.hash));L&&requestAnimationFrame(()=>setTimeout(b("offerRecentScenes")));
