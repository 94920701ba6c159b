import{Hb as S,Hf as x,Jf as y,N as c,Oc as a,R as d,Sf as O,U as p,Xb as r,Yb as $,bd as s,c as e,dd as _,eb as g,ed as b,hb as w,ib as v,nf as R,od as P,tf as o,ua as f,uf as N,xa as u,za as h}from"./chunk-54LHD5YF.js";function m(...t){let{settings:n}=r.value;return t.some(i=>d(n,i)&&i in p(n,c()))}function k(){let{names:t,settings:n,pinned:i}=r.value,l=w.value?.folds,B=(d(n,"weights")?[e("Start weights and bias"),e("Start weights and features")]:[e("Bias"),e("Bias and features")])[+($.value.width===2)],C=m("features")||!t&&m("standardise"),L=m("order","tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return u`${o.model()} ${t?o.standardise():h}
    ${o.own()} ${o.learning_rate()} ${o.rule()}
    <div class="folds">
      ${s(B,l?.inputs(),C||m("start","weights","bias","learn_bias"))}
      ${s(e("Textbook, order and limits"),l?.rules(),L)}
      ${s(e("Compare and experiment"),l?.compare(),i!==null)}
    </div>`}var A=!location.hash;await y(["why","charts","data","model"],x(f));A&&(N.value=r.value);a("header-actions",R);a("data-panel",O);a("model-panel",k);P();addEventListener("pagehide",S);if(A){await b();let t={label:e("Recent scenes"),run:v("showRecentScenes")};_.value.length&&g(e("Go on with your own points?"),{action:t})}
