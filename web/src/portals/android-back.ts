// Android's Back in the Capacitor app. Without a listener, Capacitor only walks the web view's history.

import { address, parseRoute } from '../board/routes';
import { hasOpenSheet } from '../sheets/sheet-history';

/** The part of @capacitor/app that is used here. The native side puts it into the page. */
interface AppPlugin {
  addListener(event: 'backButton', listener: () => void): unknown;
  minimizeApp(): Promise<void>;
}

declare const Capacitor: { Plugins: { App?: AppPlugin } } | undefined;

/** Back closes an open sheet, or else returns to the gallery, and from there it leaves the app. */
export function handleAndroidBack(): void {
  const plugin = typeof Capacitor === 'undefined' ? undefined : Capacitor.Plugins.App;
  plugin?.addListener('backButton', () => {
    if (hasOpenSheet()) history.back();
    else if (parseRoute(location.hash).page === 'gallery') void plugin.minimizeApp();
    else location.replace(address({ page: 'gallery' }));
  });
}
