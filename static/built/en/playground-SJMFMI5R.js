import{C as c,G as d,Ie as b,J as f,Je as P,Pa as g,Qf as y,Ra as w,Rb as $,Sf as O,Te as R,Ua as v,Ue as N,Va as S,ad as o,af as r,bf as x,c as e,dc as a,pc as s,ua as p,uc as _,xa as u,za as h}from"./chunk-JQ67T66L.js";function m(...t){let{settings:n}=r.value;return t.some(i=>d(n,i)&&i in f(n,c()))}function k(){let{names:t,settings:n,pinned:i}=r.value,l=v.value?.folds,B=(d(n,"weights")?[e("Start weights and bias"),e("Start weights and features")]:[e("Bias"),e("Bias and features")])[+(x.value.width===2)],C=m("features")||!t&&m("standardise"),L=m("order","tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return u`${o.model()} ${t?o.standardise():h}
    ${o.own()} ${o.learning_rate()} ${o.rule()}
    <div class="folds">
      ${s(B,l?.inputs(),C||m("start","weights","bias","learn_bias"))}
      ${s(e("Textbook, order and limits"),l?.rules(),L)}
      ${s(e("Compare and experiment"),l?.compare(),i!==null)}
    </div>`}var A=!location.hash;await N(["why","charts","data","model"],R(p));A&&($.value=r.value);a("header-actions",O);a("data-panel",_);a("model-panel",k);y();addEventListener("pagehide",g);if(A){await P();let t={label:e("Recent scenes"),run:S("showRecentScenes")};b.value.length&&w(e("Go on with your own points?"),{action:t})}
