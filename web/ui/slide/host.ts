// This browser as a place to paint slides. The host is replaced whenever a font, a picture or an engine arrives, so
// whatever paints with it paints again.
import { currentEngines, onEngine } from '../notation/engines.ts'
import './fonts.ts'
import i18next from 'i18next'
import { create } from 'zustand'
import type { Host } from '#render/painter.ts'
import type { PictureVariant } from '#schema/picture.ts'
import { currentLanguage } from '../../locales/i18n.ts'
import { createMeasure } from './measure.ts'
import { createPictureCache } from './picture-cache.ts'

export const pictureCache = createPictureCache(() => renew())

const typesetting = (): Pick<Host, 'measure' | 'layouts'> => ({
  measure: createMeasure(onFont),
  layouts: new WeakMap(),
})

function hostsWith({ measure, layouts }: ReturnType<typeof typesetting>): Record<PictureVariant, Host> {
  const host = (variant: PictureVariant): Host => ({
    ...currentEngines(),
    measure,
    layouts,
    language: currentLanguage(),
    path: (data) => new Path2D(data),
    picture: (fileId) => pictureCache.get(fileId, variant),
  })
  return { full: host('full'), small: host('small') }
}

const useHosts = create(() => hostsWith(typesetting()))

function renew(kept: ReturnType<typeof typesetting> = currentHost()): void {
  useHosts.setState(hostsWith(kept))
}

let fontTimer: ReturnType<typeof setTimeout> | undefined

/** Faces arrive in bunches, and each is reported twice. */
function onFont(): void {
  clearTimeout(fontTimer)
  fontTimer = setTimeout(() => renew(typesetting()))
}

document.fonts.addEventListener('loadingdone', onFont)
onEngine(() => renew(typesetting()))
i18next.on('languageChanged', () => renew())

export const currentHost = (): Host => useHosts.getState().full
export const useHost = (variant: PictureVariant = 'full'): Host => useHosts((hosts) => hosts[variant])
