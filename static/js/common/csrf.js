// Signing in in another tab changes the token, so a form takes it from the cookie as it is sent.
const cookieName = document.querySelector("meta[name=csrf-cookie]").content;

function currentToken() {
  return document.cookie.match(new RegExp(`(?:^|; )${cookieName}=(\\w+)`))?.[1];
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const token = currentToken();
  if (token && detail.verb === "post") detail.parameters.csrfmiddlewaretoken = token;
});

document.addEventListener("submit", ({ target }) => {
  const token = currentToken();
  const field = target.elements.csrfmiddlewaretoken;
  if (token && field) field.value = token;
});
