import{C as d,G as c,Ie as P,J as f,Je as N,Pa as g,Qf as y,Ra as v,Rb as $,Sf as A,Te as R,Ua as w,Ue as b,Va as S,ad as o,af as r,bf as O,c as e,dc as s,pc as a,ua as p,uc as _,xa as u,za as h}from"./chunk-TLBVRH7F.js";function m(...t){let{settings:n}=r.value;return t.some(i=>c(n,i)&&i in f(n,d()))}function L(){let{names:t,settings:n,pinned:i}=r.value,l=w.value?.folds,x=(c(n,"weights")?[e("初始权重与偏置"),e("初始权重与特征")]:[e("偏置"),e("偏置与特征")])[+(O.value.width===2)],C=m("features")||!t&&m("standardise"),E=m("order","tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return u`${o.model()} ${t?o.standardise():h}
    ${o.own()} ${o.learning_rate()} ${o.rule()}
    <div class="folds">
      ${a(x,l?.inputs(),C||m("start","weights","bias","learn_bias"))}
      ${a(e("教材、顺序与上限"),l?.rules(),E)}
      ${a(e("对比与实验"),l?.compare(),i!==null)}
    </div>`}var k=!location.hash;await b(["why","charts","data","model"],R(p));k&&($.value=r.value);s("header-actions",A);s("data-panel",_);s("model-panel",L);y();addEventListener("pagehide",g);if(k){await N();let t={label:e("最近的场景"),run:S("showRecentScenes")};P.value.length&&v(e("继续使用你自己的点？"),{action:t})}
