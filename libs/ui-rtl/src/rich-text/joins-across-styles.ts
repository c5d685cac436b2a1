let measured: boolean | undefined;

function widthOf(markup: string): number {
  const probe = Object.assign(document.createElement('span'), { innerHTML: markup });
  probe.style.cssText = 'position:fixed;visibility:hidden;white-space:nowrap;font:100px sans-serif';
  document.body.append(probe);
  const { width } = probe.getBoundingClientRect();
  probe.remove();
  return width;
}

/** Whether this browser joins Arabic letters that are in different elements. Letters that stand alone are wider. */
export const joinsAcrossStyles = (): boolean =>
  (measured ??= Math.abs(widthOf('س<span style="color:red">س</span>س') - widthOf('سسس')) < 5);
