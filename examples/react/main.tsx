import 'queens-lab';
import type { NQueensElement, QueensState } from 'queens-lab';
import { StrictMode, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

const SIZES = [4, 5, 6, 8];

function App() {
  const widget = useRef<NQueensElement>(null);
  const [n, setN] = useState(4);
  const [state, setState] = useState<QueensState>();

  return (
    <>
      <h1>Queens Lab in React</h1>
      <p>
        <label>
          Board size{' '}
          <select value={n} onChange={(event) => setN(Number(event.target.value))}>
            {SIZES.map((size) => (
              <option key={size}>{size}</option>
            ))}
          </select>
        </label>{' '}
        <button type="button" onClick={() => widget.current?.next()}>
          One more step
        </button>{' '}
        <output>
          Queens placed: {state?.counters.place ?? 0}. Solutions found: {state?.counters.solution ?? 0}.
        </output>
      </p>
      <n-queens ref={widget} n={n} find="all" panes="-options" onqueens-step={(event) => setState(event.detail)} />
    </>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
