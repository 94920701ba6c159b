import{e as p}from"./chunk-NVCOJAS4.js";var s=t=>t.replace(/[\s\p{Cc}]+/gu," ").trim();function a(t,e){let r=p.test(t);if(r&&(!e||/^[1-9]\d{0,10}$/.test(t)))return t;let n=r?`'${t}`:s(t).replace(/^(?='*[=+@-])/,"'");return/[",;|]/.test(n)?`"${n.replaceAll('"','""')}"`:n}var m=(t,e=[])=>`\uFEFF${t.map(r=>`${r.map((n,o)=>a(n,e.includes(o)))}\r
`).join("")}`;function c(t){let[e,...r]=t.map(n=>n.map(o=>p.test(o)?o:s(o).replace(/[!-/:-@[-`{-~]/g,"\\$&")));return[e,e.map(()=>"--:"),...r].map(n=>`| ${n.join(" | ")} |
`).join("")}export{s as a,m as b,c};
