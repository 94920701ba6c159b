import{a as c,d as N}from"./chunk-JKPL2ZRQ.js";import{A as f,Ac as S,Bc as _,F as d,H as p,Ia as u,Ig as x,La as h,Lg as A,Na as g,bd as i,db as v,gd as P,hc as o,ia as e,ib as $,ic as w,jb as b,ne as t,og as k,te as n}from"./chunk-J2CVDL5U.js";function m(...r){let{settings:s}=o.value;return r.some(a=>d(s,a)&&a in p(s,f()))}function O(){let{names:r,settings:s,pinned:a}=o.value,l=$.value?.folds,R=(d(s,"weights")?[e("初始权重与偏置"),e("初始权重与特征")]:[e("偏置"),e("偏置与特征")])[+(w.value.width===2)],y=m("features")||!r&&m("standardise"),C=m("rule","order","tie","class_tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return h`${t.model()} ${r?t.standardise():g}
    ${t.own()} ${t.learning_rate()} ${N()}
    <div class="folds">
      ${i(R,l?.inputs(),y||m("start","weights","bias","biases","learn_bias"))}
      ${i(e("批量、顺序、记号与上限"),l?.rules(),C)}
      ${i(e("对比与实验"),l?.compare(),a!==null)}
    </div>`}var L=!location.hash;await k(["why","charts","data","model"],u+(c.value&&`&textbook=${c.value}`));L&&(S.value=o.value);n("header-actions",A);n("data-panel",P);n("model-panel",O);x();addEventListener("pagehide",()=>_.value||v("sessionStorage",location.hash));L&&requestAnimationFrame(()=>setTimeout(b("offerRecentScenes")));
