import{Hb as S,Hf as O,Jf as y,N as f,Oc as a,R as c,Sf as A,U as p,Xb as r,Yb as $,bd as s,c as e,dd as _,eb as g,ed as P,hb as v,ib as w,nf as R,od as N,tf as o,ua as d,uf as b,xa as u,za as h}from"./chunk-PQS2QGCF.js";function m(...t){let{settings:n}=r.value;return t.some(i=>c(n,i)&&i in p(n,f()))}function L(){let{names:t,settings:n,pinned:i}=r.value,l=v.value?.folds,x=(c(n,"weights")?[e("初始权重与偏置"),e("初始权重与特征")]:[e("偏置"),e("偏置与特征")])[+($.value.width===2)],C=m("features")||!t&&m("standardise"),E=m("order","tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return u`${o.model()} ${t?o.standardise():h}
    ${o.own()} ${o.learning_rate()} ${o.rule()}
    <div class="folds">
      ${s(x,l?.inputs(),C||m("start","weights","bias","learn_bias"))}
      ${s(e("教材、顺序与上限"),l?.rules(),E)}
      ${s(e("对比与实验"),l?.compare(),i!==null)}
    </div>`}var k=!location.hash;await y(["why","charts","data","model"],O(d));k&&(b.value=r.value);a("header-actions",R);a("data-panel",A);a("model-panel",L);N();addEventListener("pagehide",S);if(k){await P();let t={label:e("最近的场景"),run:w("showRecentScenes")};_.value.length&&g(e("继续使用你自己的点？"),{action:t})}
