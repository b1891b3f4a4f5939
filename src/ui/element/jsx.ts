/**
 * The tags' types in React. Nothing here imports React, so a program without it is not troubled.
 */
import type { LitElement } from 'lit';
import type { ParlourEventMap } from './events.js';

type Tag = Extract<keyof HTMLElementTagNameMap, `parlour-${string}`>;

/** An element's own properties, less those that are only read or called. */
type Options<Element> = {
  [Name in Exclude<keyof Element, keyof LitElement | 'legalMoves' | 'play' | 'newGame'>]?: Name extends 'record'
    ? object | string | null
    : Element[Name] | (Element[Name] extends number | undefined ? `${number}` : never);
};

type Listeners = { [Name in keyof ParlourEventMap as `on${Name}`]?: (event: ParlourEventMap[Name]) => void };

interface Common<Element> extends Partial<Pick<HTMLElement, 'id' | 'className' | 'hidden' | 'slot' | 'title'>> {
  key?: string | number | bigint | null;
  ref?: { current: Element | null } | ((element: Element | null) => unknown) | null;
  style?: object;
  children?: unknown;
}

export type ParlourTags = {
  [Name in Tag]: Options<HTMLElementTagNameMap[Name]> & Listeners & Common<HTMLElementTagNameMap[Name]>;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React keeps its tags in one
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- this merges our tags into React's
    interface IntrinsicElements extends ParlourTags {}
  }
}
