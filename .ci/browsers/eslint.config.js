// Fills ESLint's lists of what is restricted from the compatibility data.
// The ready-made plugin needs to know an object's type, and lets `cards.toSorted()` and `form.requestSubmit()` through.
// Here a member goes by its name alone, so one that shares its name with an older member passes.

import { complaint, data, featuresOf, isSupported, missingAmong } from "./support.js";

const { api, css, javascript } = data;

const interfaces = [...featuresOf(api), ...featuresOf(javascript.builtins), ...featuresOf(javascript.builtins.Intl)];
// The members of a missing interface are out of reach anyway, and many have everyday names.
const usable = interfaces.filter(([, feature]) => isSupported(feature));

const membersOf = (owner) => featuresOf(owner).map(([name, feature]) => [name.replace(/_static$/, ""), feature]);

const globals = missingAmong([...featuresOf(api), ...featuresOf(javascript.builtins), ...featuresOf(api.Window)]);
// Static members have names like `px`, and are left to the next list.
const instanceNames = new Set(usable.flatMap(([, owner]) => Object.keys(owner)).filter((name) => /^\w+$/.test(name)));
const members = missingAmong(usable.flatMap(([, owner]) => membersOf(owner))).filter((name) => instanceNames.has(name));

// Where the object is named, as in `URL.parse` or `navigator.share`, no other member's name gets in the way.
const namedMembers = usable.flatMap(([name, owner]) => {
  const objects = ["Document", "Navigator", "Window"].includes(name) ? [name, name.toLowerCase()] : [name];
  const missing = missingAmong(membersOf(owner)).filter((property) => !members.includes(property));
  return objects.flatMap((object) => missing.map((property) => ({ object, property })));
});

// What the parser accepts as ES2022, and the CSS that scripts hold in strings.
const SYNTAX = [
  ["A static block", javascript.classes.static.initialization_blocks, "StaticBlock"],
  ["Lookbehind", javascript.regular_expressions.lookbehind_assertion, "Literal[regex.pattern=/\\(\\?<[=!]/]"],
  [":has()", css.selectors.has, "Literal[value=/:has\\(/], TemplateElement[value.raw=/:has\\(/]"],
  ["A range query", css["at-rules"].media.range_syntax, "[callee.name=matchMedia] > Literal[value=/[<>]/]"],
];

// It looks for the first three before it calls them, and the last is a name of its own.
const HARMLESS_IN_HTMX = ["moveBefore", "parseHTMLUnsafe", "startViewTransition", "isError"];

function restrictedProperties(except = []) {
  const restricted = namedMembers.filter(({ property }) => !except.includes(property));
  return restricted.map((member) => ({ ...member, message: complaint("It") }));
}

function restrictedSyntax(except = []) {
  const name = `[name=/^(${members.filter((member) => !except.includes(member)).join("|")})$/]`;
  const read = `MemberExpression[computed=false][object.property.name!=dataset] > .property${name}`;
  const assigned = `[callee.property.name=assign] > ObjectExpression > Property > .key${name}`;
  const missing = SYNTAX.filter(([, feature]) => !isSupported(feature));
  return [
    { selector: `${read}, ${assigned}`, message: complaint("This member") },
    ...missing.map(([what, , selector]) => ({ selector, message: complaint(what) })),
  ];
}

export default [
  {
    languageOptions: { ecmaVersion: 2022 },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "no-restricted-globals": ["error", ...globals.map((name) => ({ name, message: complaint("It") }))],
      "no-restricted-properties": ["error", ...restrictedProperties()],
      "no-restricted-syntax": ["error", ...restrictedSyntax()],
    },
  },
  {
    files: ["**/htmx-*.js"],
    linterOptions: { reportUnusedDisableDirectives: "off" },
    rules: {
      "no-restricted-properties": ["error", ...restrictedProperties(HARMLESS_IN_HTMX)],
      "no-restricted-syntax": ["error", ...restrictedSyntax(HARMLESS_IN_HTMX)],
    },
  },
];
