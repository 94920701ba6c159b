import{a as J}from"./chunk-3RZMEPGQ.js";import{c as G,d as H}from"./chunk-MQWTJZO5.js";import{a as T,b as L}from"./chunk-SD4EMUG6.js";import{$c as v,Ba as r,Da as u,Db as B,Dc as q,Ga as N,Gb as D,H as A,Ia as C,Ka as $,Rf as U,Wc as F,Yb as R,Zb as j,_c as z,ad as S,ca as o,cd as w,dg as V,ea as y,ha as _,u as g,vb as W}from"./chunk-JLYSWH22.js";var te=[["gb18030",o("简体中文（GB18030）")],["big5hkscs",o("繁体中文（Big5）")],["cp1252",o("西欧（Windows-1252）")],["mac-roman",o("西欧（Mac Roman）")],["cp1250",o("中欧（Windows-1250）")],["cp1251",o("西里尔文（Windows-1251）")],["cp932",o("日文（Shift JIS）")],["cp949",o("韩文（Windows-949）")],["utf-8","UTF-8"]];function P(s,{sheets:e,sheet:t,encoding:n}){let l=s.choices.value;return e.length>1?v({label:o("工作表"),value:l.sheet??t??"",options:e.map(i=>[i,i]),choose:i=>s.choose({sheet:i})}):!n||n.startsWith("utf")&&!l.encoding?u:v({label:o("编码"),value:l.encoding??n,options:te,choose:i=>s.choose({...l,encoding:i,red:void 0,blue:void 0})})}function K(s,e){let t=s.choices.value,{sheet:n,encoding:l,decimal:i,pairs:d}=t,a=w(o("第一行是表头"),t.header??e.header,c=>s.choose({...t,header:c}));return r`${e.columns.length?a:u}
    ${w(o("每一列是一个点"),t.transpose??e.transpose,c=>s.choose({sheet:n,encoding:l,decimal:i,pairs:d,transpose:c}))}`}function Q(s){let[e,t]=[s.choices.value,s.problem.value?.field],{sheet:n,encoding:l,transpose:i}=e,d=S({label:o("小数点"),value:e.decimal,options:[["point",o("圆点，如 1,234.5")],["comma",o("逗号，如 1.234,5")]],choose:f=>s.choose({...e,decimal:f})}),a=S({label:o("数字之间的逗号"),value:e.pairs,options:[[!0,o("两个数")],[!1,o("一个数")]],choose:f=>s.choose({sheet:n,encoding:l,transpose:i,pairs:f})}),c=S({label:o("每个点是"),value:i,options:[[!1,o("一行")],[!0,o("一列")]],choose:f=>s.choose({...e,transpose:f})});return[t==="transpose"?c:u,t==="pairs"||e.pairs!==void 0?a:u,t==="decimal"||e.decimal?d:u]}var se=12,O=({template:s,values:e})=>o(J[s]??s,e),oe=({label:s,features:e,red:t,blue:n,...l})=>({...l,label:s?.toString(),features:e?.map(String),red:t===void 0?[]:[t],blue:n===void 0?[]:[n]}),k=class{choices=$({});outline=$(null);result=$(null);problem=$(null);busy=$(!1);#e=new AbortController;#s=new Map;constructor(e){this.bytes=e}close(){this.#e.abort()}async choose(e){this.close(),this.#e=new AbortController;let{signal:t}=this.#e;if(C(()=>{this.choices.value=e,this.busy.value=!0}),e.features?.length===0)return this.#t(null,{text:o("请至少选择一个特征。")});try{let n=this.#s.get(e.sheet),l={file:n??this.bytes,unpack:!n},i=await U("import",{...l,...oe(e)},t);this.#o(i.table),this.#t(i,null)}catch(n){if(t.aborted)return;if(!(n instanceof D))throw n;this.#n(n)}}#o(e){let t=new TextEncoder().encode(e.unpacked??"").buffer;e.unpacked&&t.byteLength<g().limits.bytes&&this.#s.set(this.choices.value.sheet,t),this.outline.value=e}#t(e,t){C(()=>{this.result.value=e,this.problem.value=t,this.busy.value=!1})}#n({reply:e,message:t}){let[n]=e?.detail??[],l=e?.table??null,[i,d]=[this.choices.value,n?.loc[1]];l&&this.#o(l);let a=l?.values??[],c=a.length<=se&&a.some(([,f])=>f>1);if(d==="red"&&c&&i.red===void 0&&i.blue===void 0){let f=a.toSorted((m,b)=>b[1]-m[1]).slice(0,2),[[h],[p]]=a.filter(m=>f.includes(m));return this.choose({...i,label:l?.label??void 0,red:h,blue:p})}this.#t(null,{text:n?.template?O(n):t,field:d})}};var X=({name:s,number:e})=>s||o("第 {n} 列",{n:e});function Y(s,e){let t=s.choices.value,n=t.features?.filter(l=>l!==e);return s.choose({...t,label:e,features:n,red:void 0,blue:void 0})}var ne=(s,{columns:e,label:t})=>v({label:o("标签"),value:s.choices.value.label??t??0,options:[...t?[]:[[0,o("请选择…")]],...e.map(n=>[n.number,X(n)])],allowed:n=>n>0,choose:n=>Y(s,n)});function ie(s,e){let t=s.choices.value,[n,l]=[t.label??e.label??void 0,t.features??e.features],i=h=>h===n?"label":l.includes(h)?"feature":"unused",d=(h,p)=>{if(p==="label")return Y(s,h);let m=l.filter(M=>M!==h),b=p==="feature"?[...m,h].sort((M,ee)=>M-ee):m;return s.choose({...t,label:n,features:b})},a=e.columns.map(h=>{let[{number:p},m]=[h,X(h)];return r`<th scope="col" class=${i(p)}>
      <bdi title=${m}>${m}</bdi>
      ${z({label:o("{name} 的用途",{name:m}),value:i(p),options:[["feature",o("特征")],["label",o("标签")],["unused",o("不使用")]],allowed:b=>p!==n||b==="label",choose:b=>d(p,b)})}
    </th>`}),c=Object.entries(e.rows).map(([h,p])=>r`<tr>
      <th scope="row">${h}</th>
      ${p.map((m,b)=>r`<td class=${i(e.columns[b].number)}>${m}</td>`)}
    </tr>`),f=r`<button class="link" @click=${()=>s.choose({...t,label:n,features:[]})}>${o("取消选择所有特征")}</button>`;return r`<div class="preview" tabindex="0" role="group" aria-label=${o("表格的前几行")}>
      <table data-testid="preview"><thead><tr><td></td>${a}</tr></thead><tbody>${c}</tbody></table>
    </div>
    ${l.length>4?f:u}`}function le(s,{values:e,label:t}){if(e.length<2)return u;let n=s.choices.value,l=e.length===2?e.map(([d])=>d):[],i=n.red===void 0&&n.blue===void 0?l:[n.red,n.blue];return[o("红色类别"),o("蓝色类别")].map((d,a)=>v({label:d,value:i[a],options:[...e.map(([c,f])=>[c,`${c} (${f})`]),...e.length>2?[[void 0,i[1-a]===void 0?o("请选择…"):o("其余全部")]]:[]],allowed:c=>c!==void 0||i[1-a]!==void 0,choose(c){let f=[c,c===i[1-a]?i[a]:i[1-a]];s.choose({...n,label:t??void 0,red:f[a],blue:f[1-a]})}}))}function ce({y:s,y_test:e,columns:t,classes:n}){let[l,i]=[[...s,...e],{names:{columns:t,classes:n}}],d=j(i).map((h,p)=>r`<span class="legend">${W(p)}<span><bdi>${h}</bdi>: ${l.filter(m=>m===p).length}</span></span>`),a=y("","{n} 个点",l.length),c=y("","{n} 个特征",t.length),f=R(i).map((h,p)=>r`${p?", ":""}<bdi>${h}</bdi>`);return r`<div>
    <p class="tallies" data-testid="import-summary"><b>${a}, ${c}</b> ${d}</p>
    <p class="feature-names" data-testid="import-features">${o("特征")}: ${f}</p>
  </div>`}function re({notes:s,left_out:e,left_out_count:t}){let n=e.reduce((i,{values:d})=>i-Number(d.rows??1),t),l=r`<details ?open=${e.length<=8} data-testid="left-out">
    <summary>${y("","有 {n} 行未被使用",t)}</summary>
    <ul class="findings">
      ${e.map(i=>r`<li>${O(i)}</li>`)}
      ${n?r`<li>${o("另有 {n} 行。",{n})}</li>`:u}
    </ul>
  </details>`;return r`${s.length?r`<ul class="findings">${s.map(i=>r`<li>${O(i)}</li>`)}</ul>`:u}
    ${t?l:u}`}function Z(s,e){let[t,n,l]=[s.outline.value,s.result.value,s.problem.value],i=l?r`<p class="problem" role="alert">${l.text}</p>`:u;if(!t)return i;let d=t.columns.length>0;return r`${i} ${Q(s)} ${n?ce(n):u}
    <div class="import-menus">
      ${P(s,t)}
      ${d?[ne(s,t),le(s,t)]:u}
    </div>
    ${n?[e(n),re(n)]:u} ${d?ie(s,t):u}
    <div class="import-options">${K(s,t)}</div>`}var ae=[0,10,20,25,30,40,50].map(s=>[s/100,`${s}%`]),x=$("");function E(s){let e=()=>{let t=Object.assign(document.createElement("input"),{type:"file"});t.addEventListener("change",()=>t.files?.length&&de(t.files[0])),t.click()};L(o("导入"),()=>r`${s?r`<p class="problem" role="alert">${s}</p>`:u}
      <p>${o("表格的每一行是一个点：先是各个数值，然后是类别。支持 CSV、TSV、纯文本、.xlsx、ARFF 和 libsvm，也可以打开保存的场景。")}</p>
      <button class="primary" @click=${e}>${o("选择文件")}</button>
      <label class="field">
        <span>${o("也可以粘贴电子表格中的单元格，或直接输入")}</span>
        <textarea rows="5" spellcheck="false" placeholder=${`3  3  +1
4  3  +1
1  1  −1`} .value=${N(x.value)}
          @input=${({target:t})=>Object.assign(x,{value:t.value})}></textarea>
      </label>
      ${x.value.trim()?r`<button @click=${ue}>${o("预览")}</button>`:u}
      <p class="muted">${o("也可以把文件拖到图上。")} ${g().site?o("表格只在这个浏览器里读取，不会发送到任何地方。"):o("表格会发送到服务器读取，但不会保存在那里。")}</p>`)}var ue=()=>I(new TextEncoder().encode(x.value).buffer,!0);function I(s,e=!1){let t=new k(s),[n,l]=[$(!1),$(0)],i=()=>{let c=t.result.value;if(!c||t.busy.value)return;let{points:f,names:h}=A(c),p=c.y_test.length?f:B(f,l.value,0);V({points:p,names:h},n.value),e&&(x.value=""),T()},d=({y_test:c})=>r`<div class="import-options">
    ${w(o("将各列标准化"),n.value,F(n))}
    ${c.length?u:v({label:o("测试集比例"),value:l.value,options:ae,choose:F(l)})}
  </div>`;L(o("导入"),()=>r`${Z(t,d)}
      <div class="row actions">
        <p class="muted grow" role="status">${t.busy.value?o("读取中…"):""}</p>
        <button @click=${()=>E()}>${o("换个表格")}</button>
        <button class="primary" aria-disabled=${t.result.value&&!t.busy.value?u:"true"} @click=${i}>${o("使用这些点")}</button>
      </div>`,"wide").addEventListener("abort",()=>t.close()),t.choose({})}async function de(s){if(q(),!s)return E();try{if(await G(s))return await H(s).then(T);let e=g().limits.bytes;if(s.size>e)return E(o("文件超过了 {size} MB 的上限。",{size:e/1e6}));I(await s.arrayBuffer())}catch(e){if(!(e instanceof _||e instanceof DOMException))throw e;E(e instanceof _?e.message:o("无法读取这个文件。它是不是文件夹？"))}}export{de as show};
