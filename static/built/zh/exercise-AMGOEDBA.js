import{a as R,b as G}from"./chunk-RAKAWPPP.js";import{a as H,b as Q,c as V,d as X,f as Y,g as Z,h as C,i as ee,j as te,k as ae,l as ne,m as re,n as se}from"./chunk-R7Q4HIQ6.js";import{$ as f,Ca as z,H as M,L as K,Y as v,a as s,aa as T,ba as j,c,d as I,e as x,f as S,j as J,ja as q,ka as E}from"./chunk-6LWOJV36.js";import{a as k,c as p,d as w,e as y,h as a,i as U,l as B,m as N}from"./chunk-D5MFWUUI.js";async function oe(e){let t=f(e);t.focus(),t.setSelectionRange(0,t.value.length,"backward");try{return await navigator.clipboard.writeText(t.value),!0}catch{return document.execCommand("copy")}}var le="student-1",ue=(e,t)=>`exercise-1 ${e} ${t}`;function A(e,t){try{return{answers:[],...JSON.parse(x("localStorage",ue(e,t))??"{}")}}catch{return{answers:[]}}}var F=(e,t,n)=>S("localStorage",ue(e,t),JSON.stringify(n)),L=e=>x("localStorage",`${le} ${e}`)??"",ce=(e,t)=>{S("localStorage",`${le} ${e}`,t)};var he=document.title,d=p(null),o=p(""),D=p(null),u=p({answers:[]}),b=p(""),m=p(""),W=v(m),me=p(!0),g=p(null),O=!1;function $(e){if(!(e instanceof N))throw e;b.value=e.message}function _(e,t=""){k(()=>{[u.value,g.value,m.value]=[e,null,t],d.value&&o.value&&(me.value=F(d.value.id,o.value,e))})}function P(e,t){_({answers:[...u.value.answers,e]},t),f("exercise").querySelector("input, textarea")?.focus({preventScroll:!0})}async function ke(e,t){if(!e.feedback)return P(t);if(O)return;let[n,r]=[u.value.answers,[...u.value.answers,t]];O=!0;let[i]=await C(e,[{student:o.value,answers:r}]).finally(()=>{O=!1});if(u.value.answers!==n)return;let l=te(i,r,n.length);if(!l)return P(t,a("第 {n} 步正确。",{n:r.length}));[m.value,g.value]=[B([l.name,l.advice]),t]}function we(){let{answers:e}=u.value;_({answers:e.slice(0,-1),drafts:q(e[e.length-1]).map(String)})}var ie=w(()=>{try{let{drafts:e}=u.value;return e&&E(e.map(t=>M(t,{minimum:-1e9,maximum:1e9},"")))}catch(e){if(e instanceof N)return;throw e}});function ye(e,t){let{answers:n,drafts:r}=u.value,{epoch:i,rows:l}=t.questions[n.length],$e={epoch:i,n:l[0]+1,place:ae(t,l[0]),colour:Y(t.y[l[0]])},be=t.setup.rule==="batch"?a("第 {epoch} 轮：处理完所有点之后，权重是多少？",{epoch:i}):U("第 {epoch} 轮，点 {n}：{place} 是{colour}。处理完它之后，权重是多少？",$e),ge=G({question:n,names:z(t.setup),values:q(n.at(-1)??t.start),drafts:r,typed:h=>_({answers:n,drafts:h},m.value),label:e.feedback?a("检查答案"):a("下一步"),answered:h=>{ke(e,E(h)).catch($)},refused:W});return s`<p data-testid="question"><b>${a("第 {n} 步，共 {all} 步。",{n:n.length+1,all:t.questions.length})}</b> ${be}</p>${ge}`}function xe(e){let t=async()=>W(await oe("hand-in")?a("已复制。"):a("请选中代码并复制。"));return s`<p><b>${a("这是最后一步。")}</b> ${a("请把这个提交码粘贴到老师指定的地方。本页不会替你提交。")}</p>
    <textarea id="hand-in" class="code" rows="3" readonly aria-label=${a("提交码")} .value=${X(e.id,o.value,u.value.answers)}></textarea>
    <p><button class="primary" @click=${t}>${a("复制")}</button></p>`}function Se(e,t){let{answers:n}=u.value,r=g.value;return s`<div id="exercise" class="task stack">
    ${n.length<t.questions.length?ye(e,t):xe(e)}
    <div class="feedback" role="status" data-testid="feedback">${m.value&&s`<p>${m.value}</p>`}</div>
    ${me.value?c:s`<p class="problem">${a("这个浏览器无法在刷新后保留你的答案。")}</p>`}
    <div class="row">
      ${n.length?s`<button class="link" @click=${we}>${a("修改上一个答案")}</button>`:c}
      ${r?s`<button class="link" @click=${()=>P(r)}>${a("保留我的答案并继续")}</button>`:c}
    </div>
  </div>`}function de({id:e,own:t}){function n(r){r.preventDefault();let i=new FormData(r.target),l=V(String(i.get("number")));if(!l)return W(a("请先输入学号。"));i.has("carries")&&!A(e,l).answers.length&&F(e,l,u.value),ce(e,l),o.value=l}return s`<form class="task stack" @submit=${n}>
    <div class="answer">
      <label class="field"><span>${a("学号")}</span><input type="text" name="number" autocomplete="off" maxlength=${Q} value=${L(e)} /></label>
      <button class="primary">${a("开始")}</button>
    </div>
    ${!t&&u.value.answers.length?s`<label class="check"><input type="checkbox" name="carries" />${a("我输错了学号：保留我的答案")}</label>`:c}
    <p class="muted">${t?a("你的点是根据学号生成的，请按老师名单上的写法输入。"):a("学号会写进你的提交码。")}</p>
    <div class="feedback" role="status">${m.value&&s`<p>${m.value}</p>`}</div>
  </form>`}function Ne(e,t){let n=o.value?u.value.answers:[],r=[t.start,...n,...o.value&&ie.value?[ie.value]:[]].map(l=>ee(t,l)),i=Z(t.scene.points,{line:r[r.length-1],earlier:r.at(-2),asked:t.questions[n.length]?.rows});return s`${ne(e,t)}
    <div class="bench">${i} ${o.value?I(t,Se(e,t)):de(e)}</div>
    ${se(t,n)} <h3>${a("数据点")}</h3> ${re(e,t)}`}function fe(){let[e,t]=[d.value,D.value],n=b.value?s`<p role="alert" class="problem">${b.value}</p>`:c;if(!e)return n;let r=s`<span class="muted">${a("学号")} <bdi>${o.value}</bdi></span> <button class="link" @click=${()=>v(o)("")}>${a("更换学号")}</button>`;return s`<div class="heading">
      <h2><bdi>${e.title||a("作业")}</bdi></h2>
      ${t?s`<button class="on-screen" @click=${()=>window.print()}>${a("打印")}</button>`:c}
    </div>
    <p class="name-line on-paper">${a("姓名：")}</p>
    ${e.own?s`<p class="on-paper">${a("学号")} <bdi>${o.value}</bdi></p>`:c}
    ${o.value?s`<p class="on-screen">${r}</p>`:c}
    ${e.text?s`<p class="instructions" dir="auto">${e.text}</p>`:c}
    <div role="status" class="delays">${K()}</div>
    ${n} ${t?Ne(e,t):o.value||!e.own?c:de(e)}`}async function pe(){[d.value,b.value]=[null,""];let e=await H(location.hash);document.title=`${e.title||a("作业")} · ${he}`,k(()=>{[j.value,u.value]=[e.biasAs,{answers:[]}],[d.value,o.value]=[e,L(e.id)]})}var Te=w(()=>d.value?.own?o.value||null:"");function ve(){addEventListener("hashchange",()=>pe().catch($)),pe().catch($),y(()=>{let[e,t]=[d.value,o.value];[m.value,g.value]=["",null],e&&t&&(u.value=A(e.id,t))}),y(()=>{let[e,t,n]=[d.value,Te.value,new AbortController];if(D.value=null,!(!e||t===null))return queueMicrotask(()=>C(e,[{student:t,answers:[]}],{signal:n.signal}).then(([r])=>v(D)(r),r=>n.signal.aborted||$(r))),()=>n.abort()})}T("header-actions",J);ve();T("sheet",fe);R(f("sheet"));
