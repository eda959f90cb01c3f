import {useLayoutEffect, useState} from 'react';
import type {Binding} from './bindings.ts';
import {useServices} from './context.ts';
import type {InputHandler, InputLayer, InputListener} from './input-router.ts';

function useListener({layer, bindings, handler}: InputListener): void {
  const {input} = useServices();
  const [listener] = useState<InputListener>({layer});
  useLayoutEffect(() => {
    Object.assign(listener, {bindings, handler});
    if (bindings) input.bindingChanges.notify();
  });
  useLayoutEffect(() => input.listen(listener), [input, listener]);
}

/** Binds keys while the component is in view, and lists them in the footer and the help. The most useful come first. */
export function useKeys(bindings: readonly Binding[], layer: InputLayer = 'screen'): void {
  useListener({layer, bindings});
}

/** Sees every key, paste, click and drag before the bindings do, while the component is in view. */
export function useInputHandler(handler: InputHandler, layer: InputLayer = 'screen'): void {
  useListener({layer, handler});
}
