// Fills stylelint's lists of what is disallowed from the compatibility data.
// The ready-made plugin reads caniuse, and lets `content: "+" / ""` and the `translate` property through.

import stylelint from "stylelint";

import { complaint, data, featuresOf, isSupported, missingAmong } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

// The data has one entry for each family of units.
const UNITS = {
  container_query_length_units: ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
  viewport_percentage_units_dynamic: ["dvw", "dvh", "dvi", "dvb", "dvmin", "dvmax"],
  viewport_percentage_units_large: ["lvw", "lvh", "lvi", "lvb", "lvmin", "lvmax"],
  viewport_percentage_units_small: ["svw", "svh", "svi", "svb", "svmin", "svmax"],
};

const isPrefixed = (name = "") => /^-\w/.test(name);
const missingIn = (node) => missingAmong(featuresOf(node)).filter((name) => !isPrefixed(name));
const descendantsOf = (node) => featuresOf(node).flatMap((entry) => [entry, ...descendantsOf(entry[1])]);
const keyword = (word) => new RegExp(`(^|[ ,])${word}($|[ ,])`);

function missingValues() {
  const usable = featuresOf(properties).filter(([, property]) => isSupported(property));
  const values = Object.fromEntries(usable.map(([name, property]) => [name, missingIn(property).map(keyword)]));
  if (!isSupported(properties.content.alt_text)) values.content.push(/(^|["')\s])\/\s*("[^"]*"|'[^']*'|attr\(.*\))$/);
  delete values.cursor; // A touch screen has no pointer.
  return values;
}

const DECLARATION_RULES = {
  "property-disallowed-list": missingIn(properties),
  "declaration-property-value-disallowed-list": missingValues(),
  "function-disallowed-list": missingAmong(descendantsOf(types)),
  "unit-disallowed-list": missingIn(types.length).flatMap((name) => UNITS[name] ?? name),
};

// A browser skips a declaration that it cannot read, and keeps the one before it.
// With a variable it finds out too late, and has by then dropped the earlier one.
function hasFallback(declaration) {
  const { prop, value, parent } = declaration;
  const earlier = parent.nodes.slice(0, parent.index(declaration)).map((node) => node.prop);
  if (earlier.includes(`-webkit-${prop}`)) return true;
  return earlier.includes(prop) && !prop.startsWith("--") && !value.includes("var(");
}

const isInSupports = (node) => Boolean(node) && (node.name === "supports" || isInSupports(node.parent));

const ruleName = "buraco/declaration-needs-fallback";
const declarationNeedsFallback = stylelint.createPlugin(ruleName, () => async (root, result) => {
  for (const [name, list] of Object.entries(DECLARATION_RULES)) {
    await stylelint.utils.checkAgainstRule({ ruleName: name, ruleSettings: [list], root }, ({ node }) => {
      if (isInSupports(node) || (node.prop && (isPrefixed(node.prop) || hasFallback(node)))) return;
      stylelint.utils.report({ ruleName, result, node, message: complaint(`"${node}"`) });
    });
  }
});

export default {
  plugins: [declarationNeedsFallback],
  reportNeedlessDisables: true,
  rules: {
    [ruleName]: true,
    "at-rule-disallowed-list": [missingIn(atRules)],
    "media-feature-name-disallowed-list": [missingIn(atRules.media)],
    "media-feature-range-notation": isSupported(atRules.media.range_syntax) ? null : "prefix",
    "max-nesting-depth": isSupported(selectors.nesting) ? null : [0, { ignoreAtRules: ["keyframes"] }],
    "selector-pseudo-class-disallowed-list": [missingIn(selectors)],
    "selector-pseudo-element-disallowed-list": [missingIn(selectors)],
    "selector-disallowed-list": isSupported(selectors["nth-child"].of_syntax) ? null : [[/:nth-[\w-]+\([^)]* of /]],
  },
};
