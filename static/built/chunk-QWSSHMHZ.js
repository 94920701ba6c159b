import{a as t,b as i,c as o,d as s}from"./chunk-A2X4D5DC.js";import{a as l,b as p}from"./chunk-S6XWCT2V.js";import{a as e}from"./chunk-MH4TNYGW.js";import{a as r}from"./chunk-AL5BRP26.js";var b=()=>r`
  ${l()} ${o(s,{picture:"keys",style:"quiet needs-keyboard"})} ${p()}
  <button class="export" title=${i(t.export)} aria-label=${t.export.label} @click=${t.export.run}>${e("download")}<span>${t.export.label}</span></button>
  ${o(t.share,{style:"primary"})}`;export{b as a};
