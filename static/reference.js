/** Starts Swagger UI on the API reference page. */
Reflect.get(
  window,
  "SwaggerUIBundle",
)({
  url: new URL("openapi.json", location.href).href,
  dom_id: "#reference",
  tryItOutEnabled: true,
});
