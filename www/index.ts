import { NQueens } from './element';

// A page may load the script twice, and a server may import it with no DOM at all.
if (globalThis.customElements && !customElements.get('n-queens')) customElements.define('n-queens', NQueens);
