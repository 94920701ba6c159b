import{a as d}from"./chunk-MVH7LGKD.js";import{B as f,Bd as t,F as c,Fc as a,H as p,Na as v,Nf as x,Pa as w,Pf as y,Rc as s,Sa as S,Ta as $,Wc as N,Zb as r,_b as _,c as e,if as O,jf as R,qc as b,rc as P,rf as k,sa as u,va as h,xa as g}from"./chunk-SWHW5XXY.js";function m(...o){let{settings:n}=r.value;return o.some(i=>c(n,i)&&i in p(n,f()))}function A(){let{names:o,settings:n,pinned:i}=r.value,l=S.value?.folds,C=(c(n,"weights")?[e("初始权重与偏置"),e("初始权重与特征")]:[e("偏置"),e("偏置与特征")])[+(_.value.width===2)],E=m("features")||!o&&m("standardise"),I=m("order","tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return h`${t.model()} ${o?t.standardise():g}
    ${t.own()} ${t.learning_rate()} ${t.rule()}
    <div class="folds">
      ${s(C,l?.inputs(),E||m("start","weights","bias","learn_bias"))}
      ${s(e("教材、顺序与上限"),l?.rules(),I)}
      ${s(e("对比与实验"),l?.compare(),i!==null)}
    </div>`}var L=!location.hash;await k(["why","charts","data","model"],u+(d.value&&`&textbook=${d.value}`));L&&(b.value=r.value);a("header-actions",y);a("data-panel",N);a("model-panel",A);x();addEventListener("pagehide",()=>P.value||v("sessionStorage",location.hash));if(L){await R();let o={label:e("最近的场景"),run:$("showRecentScenes")};O.value.length&&w(e("要接着上次的做吗？"),{action:o})}
