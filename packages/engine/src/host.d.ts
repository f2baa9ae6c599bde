// The engine is compiled without the types of the DOM or of Node. Every host has this, but it is no part of the language.
declare function structuredClone<V>(value: V): V;
