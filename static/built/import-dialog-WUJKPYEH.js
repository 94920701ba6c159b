import{a as D,b as T}from"./chunk-R5YVBDGB.js";import{c as B}from"./chunk-MH4TNYGW.js";import{k as N,l as P}from"./chunk-A5FBUBBY.js";import{Ca as _,_ as E,ab as U,ba as L,hb as I,ib as A,jb as z,lb as y,vb as M}from"./chunk-GWGLDZHX.js";import"./chunk-LF522YYB.js";import{_ as j,a as r,c as f,h as g,i as t,k as w,n as C,p as $,s as O}from"./chunk-AL5BRP26.js";import"./chunk-WOT6VMZA.js";var R=12,k=({template:l,values:e})=>t(l,e),x=class{choices=$({});outline=$(null);result=$(null);problem=$(null);busy=$(!1);#t=new AbortController;constructor(e){this.bytes=e}close(){this.#t.abort()}async choose(e){this.close();let o=new AbortController;if(this.#t=o,C(()=>{this.choices.value=e,this.busy.value=!0}),e.features?.length===0)return this.#e(null,{text:t("Choose at least one feature.")});try{let s=await L(this.bytes,e,o.signal);this.outline.value=s.table;let a=JSON.stringify([s.x,s.x_test]).length<.9*g.limits.bytes;this.#e(a?s:null,a?null:{text:t("These numbers have too many digits in all. Choose fewer features.")})}catch(s){if(o.signal.aborted)return;if(!(s instanceof E))throw s;this.#s(s)}}#e(e,o){C(()=>{this.result.value=e,this.problem.value=o,this.busy.value=!1})}#s({reply:e,message:o}){let[s]=e?.detail??[],a=e?.table??null,[u,h]=[this.choices.value,s?.loc[1]];if(this.outline.value=a??this.outline.value,a?.values.length&&["red","label"].includes(h)&&!u.red&&!u.blue){let i=h==="label"||a.values.length>R||a.values.every(([,n])=>n===1),m=a.columns.findLast(n=>n.binary&&n.kind!=="split"&&n.number!==a.label);if(i&&m&&!u.label)return this.choose({...u,label:m.number,features:void 0});let p=a.values.toSorted((n,d)=>d[1]-n[1]).slice(0,2),[c,b]=a.values.filter(n=>p.includes(n)).map(([n])=>n);if(h==="red"&&a.values.length<=R)return this.choose({...u,red:c,blue:b})}this.#e(null,{text:s?.template?k(s):o,field:h})}};function q(l,e){let o=l.choices.value,[s,a]=[o.label??e.label??void 0,o.features??e.features],u=c=>c===s?"label":a.includes(c)?"feature":"unused",h=(c,b)=>{let n=a.filter(d=>d!==c);b==="label"?l.choose({...o,label:c,features:o.features&&n,red:void 0,blue:void 0}):l.choose({...o,label:s,features:b==="feature"?[...n,c].sort((d,v)=>d-v):n})},i=e.columns.map(({number:c,name:b})=>{let n=b||t("Column {n}",{n:c});return r`<th scope="col" class=${u(c)}>
      <bdi title=${n}>${n}</bdi>
      ${I({label:t("Use of {name}",{name:n}),value:u(c),options:[["feature",t("Feature")],["label",t("Label")],["unused",t("Not used")]],allowed:d=>c!==s||d==="label",choose:d=>h(c,d)})}
    </th>`}),m=Object.entries(e.rows).map(([c,b])=>r`<tr>
      <th scope="row">${c}</th>
      ${b.map((n,d)=>r`<td class=${u(e.columns[d].number)}>${n}</td>`)}
    </tr>`),p=r`<button class="link" @click=${()=>l.choose({...o,label:s,features:[]})}>${t("Unselect all features")}</button>`;return r`<div class="preview" tabindex="0" role="group" aria-label=${t("The table’s first rows")}>
      <table data-testid="preview"><thead><tr><td></td>${i}</tr></thead><tbody>${m}</tbody></table>
    </div>
    <div class="heading">
      ${y(t("The first row holds headings"),e.header,c=>l.choose({...o,header:c}))}
      ${a.length>4?p:f}
    </div>`}function G(l,{values:e}){if(e.length<2)return f;let o=l.choices.value,s=e.length===2?e.map(([h])=>h):[],a=o.red===void 0&&o.blue===void 0?s:[o.red,o.blue],u=[t("Red class"),t("Blue class")].map((h,i)=>A({label:h,value:a[i],options:[...e.map(([m,p])=>[m,`${m} (${p})`]),...e.length>2?[[void 0,a[1-i]===void 0?t("Choose…"):t("All the rest")]]:[]],allowed:m=>m!==void 0||a[1-i]!==void 0,choose(m){let p=[m,m===a[1-i]?a[i]:a[1-i]];l.choose({...o,red:p[i],blue:p[1-i]})}}));return r`<div class="pairs">${u}</div>`}function H({y:l,y_test:e,columns:o,classes:s,notes:a,left_out:u,left_out_count:h}){let i=[...l,...e],p=M({names:{columns:o,classes:s}}).map((d,v)=>r`<span class="legend">${B(v)}<span><bdi>${d}</bdi>: ${i.filter(Y=>Y===v).length}</span></span>`),c=w("{n} point","{n} points",i.length),b=w("{n} feature","{n} features",o.length),n=h-u.length;return r`<p class="tallies" data-testid="import-summary"><b>${c}, ${b}</b> ${p}</p>
    ${a.length?r`<ul class="findings">${a.map(d=>r`<li>${k(d)}</li>`)}</ul>`:f}
    ${h?r`<details ?open=${h<=5} data-testid="left-out">
            <summary>${w("{n} row is left out","{n} rows are left out",h)}</summary>
            <ul class="findings">
              ${u.map(d=>r`<li>${k(d)}</li>`)}
              ${n?r`<li>${t("And {n} more.",{n})}</li>`:f}
            </ul>
          </details>`:f}`}function V(l){let[e,o,s,a]=[l.outline.value,l.result.value,l.problem.value,l.choices.value],u=()=>A({label:t("Sheet"),value:a.sheet??e?.sheet??"",options:(e?.sheets??[]).map(i=>[i,i]),choose:i=>l.choose({sheet:i})}),h=()=>z({label:t("Decimal mark"),value:a.decimal,options:[["point",t("Point, as in 1,234.5")],["comma",t("Comma, as in 1.234,5")]],choose:i=>l.choose({...a,decimal:i})});return r`${e&&e.sheets.length>1?u():f}
    ${e?.columns.length&&s?.field!=="sheet"?[q(l,e),G(l,e)]:f}
    ${s?r`<p class="problem" role="alert">${s.text}</p>`:f}
    ${s?.field==="decimal"||a.decimal?h():f}
    ${o?H(o):f}`}function J(){D(),j("stage").scrollIntoView({block:"nearest"})}function S(l){let e=$(""),o=()=>{let s=Object.assign(document.createElement("input"),{type:"file"});s.addEventListener("change",()=>s.files?.length&&F(s.files[0])),s.click()};T(t("Import"),()=>r`${l?r`<p class="problem" role="alert">${l}</p>`:f}
      <p>${t("A table has a row for each point: its numbers, and then its class. CSV, TSV, plain text and .xlsx all work, and so does a saved scene.")}</p>
      <button class="primary" @click=${o}>${t("Choose a file")}</button>
      <label class="field">
        <span>${t("Or paste cells from a spreadsheet, or type them")}</span>
        <textarea rows="5" spellcheck="false" placeholder=${`3  3  +1
4  3  +1
1  1  −1`}
          @input=${({target:s})=>Object.assign(e,{value:s.value})}></textarea>
      </label>
      ${e.value.trim()?r`<button @click=${()=>F(new Blob([e.value]))}>${t("Preview")}</button>`:f}
      <p class="muted">${t("You can also drop a file on the plot. The table is sent to the server to be read, and is not stored there.")}</p>`)}function K(l){let e=new x(l),o=$(!1),s=()=>{!e.result.value||e.busy.value||(U(e.result.value,o.value),J())};T(t("Import"),()=>r`${V(e)}
      ${e.result.value?y(t("Standardise the columns"),o.value,u=>Object.assign(o,{value:u})):f}
      <div class="row actions">
        <p class="muted grow" role="status">${e.busy.value?t("Reading…"):""}</p>
        <button @click=${()=>S()}>${t("Another table")}</button>
        <button class="primary" aria-disabled=${e.result.value&&!e.busy.value?f:"true"} @click=${s}>${t("Use these points")}</button>
      </div>`,"wide").addEventListener("abort",()=>e.close()),e.choose({})}async function F(l){if(_(),!l)return S();try{if(await N(l))return await P(l).then(J);let e=g.limits.bytes;if(l.size>e)return S(t("This file is larger than the limit of {size} MB.",{size:e/1e6}));K(await l.arrayBuffer())}catch(e){if(!(e instanceof O||e instanceof DOMException))throw e;S(e instanceof O?e.message:t("This file could not be read. Is it a folder?"))}}export{F as show};
