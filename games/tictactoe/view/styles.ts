import { css } from 'lit';

export const boardStyles = css`
  ply-tictactoe {
    display: block;
    height: 100%;
  }
`;
