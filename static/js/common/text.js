// Django's catalogue for scripts. An English page loads none, and then each text stands as it is.
export const gettext = (text) => globalThis.django?.gettext(text) ?? text;

export function ngettext(one, many, count) {
  return globalThis.django?.ngettext(one, many, count) ?? (count === 1 ? one : many);
}

// Fills blanks such as %(name)s.
export const fill = (text, blanks) => text.replace(/%\((\w+)\)s/g, (_, name) => blanks[name]);

// The browser's own variant of the page's language, such as en-GB, if it has one.
const { lang } = document.documentElement;
export const locale = navigator.languages.find((asked) => asked.startsWith(lang)) ?? lang;
