import { html, type TemplateResult } from 'lit';

/** A button that opens the file chooser. The same file can be chosen twice running. */
export function fileButton(
  label: string,
  take: (...files: File[]) => void,
  { multiple } = { multiple: false },
): TemplateResult {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const files = [...input.files!];
    input.value = '';
    if (files.length > 0) take(...files);
  };
  const choose = (event: Event): void => ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`<button class="button" @click=${choose}>${label}</button
    ><input type="file" hidden ?multiple=${multiple} @change=${onChange} />`;
}
