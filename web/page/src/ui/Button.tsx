import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** Without it the button is disabled, though it keeps the focus if it has it. */
  onClick: (() => unknown) | false | undefined;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  look?: "primary" | "quiet";
  children?: ComponentChildren;
}

export function Button({ onClick, icon, label, look, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${look ?? ""} ${children ? "" : "icon-only"}`}
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      onClick={() => onClick && onClick()}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
