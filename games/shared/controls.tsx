import type { VNode } from "preact";
import { useId } from "preact/hooks";

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  pause: "M9 6v12M15 6v12",
  play: "M8 5.5v13l11-6.5z",
  step: "M6 6v12l9-6zM18.5 6v12",
  restart: "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4.5V9h4.5",
  sound: "M4 9.5v5h3l5 4v-13l-5 4zM15.5 9.5a4 4 0 0 1 0 5M18.5 7a8 8 0 0 1 0 10",
  muted: "M4 9.5v5h3l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5",
};

export function IconButton(props: { icon: keyof typeof ICONS; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="icon" aria-label={props.label} title={props.label} onClick={props.onClick}>
      <svg viewBox="0 0 24 24" width="20" height="20" fill="none" stroke="currentColor" aria-hidden="true">
        <path d={ICONS[props.icon]} stroke-width="2" stroke-linecap="round" stroke-linejoin="round" />
      </svg>
    </button>
  );
}

interface Control<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

/** One of a few values. `options` gives each value's label. */
export function Choice<T extends string>(props: Control<NoInfer<T>> & { options: Record<T, string> }): VNode {
  const group = useId();
  return (
    <fieldset class="choice" aria-label={props.label}>
      {(Object.keys(props.options) as T[]).map((option) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === props.value} onChange={() => props.onChange(option)} />
          {props.options[option]}
        </label>
      ))}
    </fieldset>
  );
}

/** `text` is the value as the player reads it, with its unit. */
export function Slider(props: Control<number> & { min: number; max: number; step?: number; text: string }): VNode {
  const { label, value, min, max, step = 1, text } = props;
  return (
    <label class="field">
      {label}
      <output aria-hidden="true">{text}</output>
      <input
        type="range"
        {...{ min, max, step, value }}
        aria-label={label}
        aria-valuetext={text}
        style={{ "--fill": `${(100 * (value - min)) / (max - min)}%` }}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function Toggle({ label, value, onChange }: Control<boolean>): VNode {
  return (
    <label class="field">
      {label}
      <input type="checkbox" role="switch" aria-checked={value} checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}
