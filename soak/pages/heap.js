// Reads V8's heap snapshots, of a page or of Node.

/** The kinds of node in a heap snapshot that hold a program's data. Compiled code and V8's own tables are left out. */
const DATA = /^(object|array|closure|regexp|number|symbol|bigint|(concatenated |sliced )?string)$/;

/** The nodes of a snapshot, the root first. Each has its bytes of data, and its strong references. */
export function parseHeap(json) {
  const { snapshot, nodes, edges, strings } = JSON.parse(json);
  const {
    node_fields: nodeFields,
    node_types: nodeTypes,
    edge_fields: edgeFields,
    edge_types: edgeTypes,
  } = snapshot.meta;
  const [typeAt, nameAt, sizeAt, countAt] = ['type', 'name', 'self_size', 'edge_count'].map((field) =>
    nodeFields.indexOf(field),
  );
  const [kindAt, labelAt, targetAt] = ['type', 'name_or_index', 'to_node'].map((field) => edgeFields.indexOf(field));
  const heap = [];
  for (let at = 0, edge = 0; at < nodes.length; at += nodeFields.length) {
    const [type, name] = [nodeTypes[typeAt][nodes[at + typeAt]], strings[nodes[at + nameAt]]];
    const references = [];
    for (let left = nodes[at + countAt]; left > 0; left--, edge += edgeFields.length) {
      const kind = edgeTypes[kindAt][edges[edge + kindAt]];
      const property = kind === 'property' ? strings[edges[edge + labelAt]] : undefined;
      if (kind !== 'weak') references.push({ property, index: edges[edge + targetAt] / nodeFields.length });
    }
    heap.push({
      name: `${type} ${type.endsWith('string') ? '' : name.slice(0, 60)}`.trim(),
      bytes: DATA.test(type) || name.endsWith('JSArrayBufferData') ? nodes[at + sizeAt] : 0,
      references,
    });
  }
  return heap;
}

/** The indexes of what some properties refer to, in each object that has them all. */
export const valuesOf = (heap, properties) =>
  heap.flatMap(({ references }) => {
    const found = references.filter(({ property }) => properties.includes(property));
    return found.length === properties.length ? found.map(({ index }) => index) : [];
  });

/** The bytes of data that can be reached without passing any of the `excluded` indexes, in all and by constructor. */
export function weigh(heap, excluded = []) {
  const barred = new Set(excluded);
  const reached = new Set([0]);
  const bytesByName = {};
  let heapBytes = 0;
  for (const at of reached) {
    const { name, bytes, references } = heap[at];
    if (bytes) bytesByName[name] = (bytesByName[name] ?? 0) + bytes;
    heapBytes += bytes;
    for (const { index } of references) if (!barred.has(index)) reached.add(index);
  }
  return { heapBytes, bytesByName };
}
