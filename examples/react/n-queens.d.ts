// Tells JSX about the tag. React 19 passes these on as attributes, and `on…` as listeners.

import type { NQueensElement, QueensEventMap } from 'queens-lab';

interface NQueensProps extends React.HTMLAttributes<NQueensElement>, React.RefAttributes<NQueensElement> {
  lesson?: string;
  n?: number;
  find?: 'first' | 'all';
  board?: string;
  panes?: string;
  theme?: 'auto' | 'light' | 'dark' | 'projector';
  'onqueens-step'?: (event: QueensEventMap['queens-step']) => void;
  'onqueens-error'?: (event: QueensEventMap['queens-error']) => void;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'n-queens': NQueensProps;
    }
  }
}
