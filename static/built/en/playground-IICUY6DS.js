import{a as c}from"./chunk-KVZOPPIW.js";import{B as f,Bd as o,F as d,Fc as i,H as p,Na as v,Nf as y,Pa as w,Pf as O,Rc as s,Sa as S,Ta as $,Wc as k,Zb as r,_b as b,c as e,if as x,jf as N,qc as _,rc as P,rf as R,sa as u,va as h,xa as g}from"./chunk-5QN4WFYQ.js";function m(...t){let{settings:a}=r.value;return t.some(n=>d(a,n)&&n in p(a,f()))}function A(){let{names:t,settings:a,pinned:n}=r.value,l=S.value?.folds,C=(d(a,"weights")?[e("Start weights and bias"),e("Start weights and features")]:[e("Bias"),e("Bias and features")])[+(b.value.width===2)],L=m("features")||!t&&m("standardise"),E=m("order","tie","correction","dead_zone","tolerance","arithmetic","max_epochs","seed");return h`${o.model()} ${t?o.standardise():g}
    ${o.own()} ${o.learning_rate()} ${o.rule()}
    <div class="folds">
      ${s(C,l?.inputs(),L||m("start","weights","bias","learn_bias"))}
      ${s(e("Textbook, order and limits"),l?.rules(),E)}
      ${s(e("Compare and experiment"),l?.compare(),n!==null)}
    </div>`}var B=!location.hash;await R(["why","charts","data","model"],u+(c.value&&`&textbook=${c.value}`));B&&(_.value=r.value);i("header-actions",O);i("data-panel",k);i("model-panel",A);y();addEventListener("pagehide",()=>P.value||v("sessionStorage",location.hash));if(B){await N();let t={label:e("Recent scenes"),run:$("showRecentScenes")};x.value.length&&w(e("Go on with your earlier work?"),{action:t})}
