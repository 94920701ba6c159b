import{a as u,d as P}from"./chunk-2IECE7ZA.js";import{C as c,Eg as O,Fg as N,Mc as S,N as o,Nc as _,Q as f,Ta as h,Wa as g,Ya as p,_g as k,ob as v,pd as s,pe as i,sc as a,ta as e,tb as $,tc as b,ub as w,ud as x,ve as l}from"./chunk-MMY5XEOU.js";function n(...m){let{settings:t}=a.value;return m.some(d=>o(t,d)&&d in f(t,c(t.model)))}function A(){let{names:m,settings:t,pinned:d}=a.value,r=$.value?.folds,y=(o(t,"weights")?[e("Start weights and bias"),e("Start weights and features")]:[e("Bias"),e("Bias and features")])[+(b.value.width===2)],C=n("features")||!m&&n("standardise"),F=n("rule","order","tie","class_tie","correction","decay","dead_zone","tolerance","arithmetic","max_epochs","max_updates","seed");return g`${i.model()} ${m?i.standardise():p}
    ${i.own()} ${i.learning_rate()} ${r?.rate()} ${P()}
    <div class="folds">
      ${o(t,"outputs")||o(t,"targets")?s(o(t,"targets")?e("Outputs and targets"):e("Outputs"),r?.outputs(),n("outputs","output","targets")):p}
      ${s(y,r?.inputs(),C||n("start","weights","bias","biases","learn_bias"))}
      ${s(e("Batch, order, notation, limits"),r?.rules(),F)}
      ${s(e("Compare and experiment"),r?.compare(),d!==null)}
    </div>`}var B=!location.hash;await N(["why","charts","data","model"],h+(u.value&&`&textbook=${u.value}`));B&&(S.value=a.value);l("header-actions",k);l("data-panel",x);l("model-panel",A);O();addEventListener("pagehide",()=>_.value||v("sessionStorage",location.hash));B&&requestAnimationFrame(()=>setTimeout(w("offerRecentScenes")));
