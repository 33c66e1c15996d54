// The page's script, in three parts. It builds nodes and never markup, so whatever a name holds stays text.

const MODEL = `
const MOST = 24;
const byId = (id) => document.getElementById(id);
const plan = JSON.parse(byId('plan').textContent);
const objects = new Map();
const columns = [...document.querySelectorAll('.wave')].map((section, column) =>
  [...section.querySelectorAll('button')].map((button) => {
    const wave = plan.waves[column];
    const object = { ...wave.objects[button.dataset.index], button, column, phase: wave.phase, wave: wave.wave };
    const { title } = button;
    const options = object.options.map(({ option }) => option);
    object.words = [title, object.namespace, object.component, object.gate && 'gate', ...options].join(' ').toLowerCase();
    objects.set(object.id, object);
    return object;
  }),
);
const all = columns.flat();
`;

const DETAILS = `
function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

function linkTo(id) {
  const object = objects.get(id);
  return Object.assign(element('button', object.button.title), { onclick: () => visit(object) });
}

function someOf(ids) {
  const links = ids.slice(0, 4).flatMap((id, index) => [index > 0 && ', ', linkTo(id)]);
  return [...links, ids.length > 4 && ' and ' + (ids.length - 4) + ' more'];
}

function placeOf({ file, line }) {
  return file && element('p', element('code', line ? file + ':' + line : file));
}

function item(claim, reason) {
  return element('li', claim, reason && [element('p', reason.text), placeOf(reason)]);
}

function section(title, entries, toItem, className = '') {
  const rest = entries.length > MOST && element('li', 'and ' + (entries.length - MOST) + ' more');
  const list = Object.assign(element('ul', entries.slice(0, MOST).map(toItem), rest), { className });
  return entries.length > 0 && [element('h3', title), list];
}

function chainOf(start) {
  const chain = new Set();
  for (let object = start; object && !chain.has(object); object = objects.get(object.cause?.object)) chain.add(object);
  return [...chain];
}

function chainItem({ id, wave, written, cause }, index) {
  const other = objects.get(cause?.object);
  const relation = other && [wave > other.wave ? ', after ' : wave < other.wave ? ', before ' : ', with ', linkTo(other.id)];
  const moved = written !== undefined && written !== wave && ' (written: ' + written + ')';
  const unmoved = { text: written === undefined ? 'that is the default, and nothing moves it' : 'it is written so' };
  return item([index > 0 ? linkTo(id) : 'It', ' is in wave ' + wave, moved, relation], cause?.reason ?? unmoved);
}

function concessions(links) {
  const ORDERS = { ready: ' healthy before ', exists: ' not later than ', together: ' in one wave with ' };
  const toItem = ({ before, after, order, reason, why }) =>
    item([someOf(before), ORDERS[order], someOf(after)], { ...reason, text: reason.text + '; but ' + why });
  return section('Constraints that gave way', links, toItem, 'conceded');
}

function detailsOf(object, needs, needed) {
  const ORDERS = { ready: 'healthy first', exists: 'not later', together: 'same wave' };
  const linkItem = (side) => (link) =>
    item([someOf(link[side]), ' ', Object.assign(element('span', ORDERS[link.order]), { className: 'tag' })], link.reason);
  const optionItem = ({ option, reason }) => item(element('code', option), reason ?? { text: 'it is written so' });
  const facts = [object.phase !== 'Sync' && object.phase + ' hook', object.namespace && 'namespace ' + object.namespace];
  return element(
    'div',
    element('h2', object.button.title),
    element('p', facts.filter(Boolean).join(', ')),
    placeOf(object),
    section('Why this wave', chainOf(object), chainItem),
    section('Sync options', object.options, optionItem),
    section('Health', object.health ? [object.health.text] : [], (text) => item(text)),
    section('Needs', needs, linkItem('before'), 'needs'),
    section('Needed by', needed, linkItem('after'), 'needed'),
    concessions(plan.gaveWay.filter(({ before, after }) => before.includes(object.id) || after.includes(object.id))),
  );
}
`;

const INTERACTION = `
let chosen;

function choose(object) {
  chosen = object;
  const needs = plan.links.filter(({ after }) => after.includes(object?.id));
  const needed = plan.links.filter(({ before }) => before.includes(object?.id));
  const before = new Set(needs.flatMap((link) => link.before));
  const after = new Set(needed.flatMap((link) => link.after));
  for (const { id, button } of all) {
    button.className = before.has(id) ? 'needs' : after.has(id) ? 'needed' : '';
    button.ariaCurrent = id === object?.id ? 'true' : null;
  }
  byId('details').replaceChildren(...(object ? [detailsOf(object, needs, needed)] : []));
  byId('overview').hidden = Boolean(object);
  history.replaceState(null, '', object ? '#' + encodeURIComponent(object.id) : '#');
  filter();
}

function visit(object) {
  if (!object) return;
  if (object.button.hidden) byId('search').value = '';
  choose(object);
  object.button.focus();
}

function filter() {
  const words = byId('search').value.toLowerCase().split(' ').filter(Boolean);
  for (const object of all) object.button.hidden = !words.every((word) => object.words.includes(word));
  for (const kind of document.querySelectorAll('.kind')) kind.hidden = !kind.querySelector('button:not([hidden])');
  const shown = visible(all);
  byId('matches').value = words.length > 0 ? shown.length + ' of ' + all.length : '';
  const tabStop = shown.includes(chosen) ? chosen : shown[0];
  for (const object of all) object.button.tabIndex = object === tabStop ? 0 : -1;
  drawArrows();
}

function visible(list) {
  return list.filter(({ button }) => !button.hidden);
}

function drawArrows() {
  const related = all.filter(({ button, column }) => button.className && column !== chosen.column);
  const origin = byId('board').getBoundingClientRect();
  const paths = visible(chosen?.button.hidden ? [] : related).slice(0, MOST).map((other) => {
    const ends = other.column < chosen.column ? [other, chosen] : [chosen, other];
    const [from, to] = ends.map(({ button }) => button.getBoundingClientRect());
    const [y1, y2] = [from, to].map((box) => box.top + box.height / 2 - origin.top);
    const [x1, x2] = [from.right - origin.left, to.left - origin.left];
    const path = document.createElementNS(byId('arrows').namespaceURI, 'path');
    path.setAttribute('d', ['M', x1, y1, 'C', x1 + 36, y1, x2 - 36, y2, x2, y2, 'm -5 -4 l 5 4 l -5 4'].join(' '));
    path.setAttribute('class', other.button.className);
    return path;
  });
  byId('arrows').replaceChildren(...paths);
}

function neighbour(object, key) {
  const waves = columns.map(visible).filter((column) => column.length > 0);
  const own = waves.findIndex((column) => column.includes(object));
  const row = waves[own].indexOf(object);
  const next = waves[own + (key === 'ArrowLeft' ? -1 : 1)];
  if (key === 'ArrowUp' || key === 'ArrowDown') return waves[own][row + (key === 'ArrowUp' ? -1 : 1)];
  return next?.[Math.min(row, next.length - 1)];
}

addEventListener('keydown', (event) => {
  const { key, target } = event;
  const search = byId('search');
  const focused = all.find(({ button }) => button === target);
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (key === 'Escape') {
    search.value = '';
    choose(undefined);
  } else if (target === search && (key === 'Enter' || key === 'ArrowDown')) visit(visible(all)[0]);
  else if (target !== search && key === '/') search.focus();
  else if (focused && key.startsWith('Arrow')) visit(neighbour(focused, key));
  else return;
  event.preventDefault();
});
addEventListener('resize', drawArrows);
byId('search').addEventListener('input', filter);
for (const object of all) object.button.addEventListener('click', () => choose(object));
byId('overview').append(element('div', concessions(plan.gaveWay)));
filter();
visit(all.find(({ id }) => location.hash === '#' + encodeURIComponent(id)));
`;

export const SCRIPT = MODEL + DETAILS + INTERACTION;
