import { Switch } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { setSettings } from '#schema/deck/commands/slides.ts'
import type { KnownKind, SlideParts } from '#schema/slide-types/registry.ts'
import type { EditorProps } from './views.ts'

type FlagsOf<Settings> = Settings extends unknown
  ? { [Name in keyof Settings]-?: Settings[Name] extends boolean ? Name : never }[keyof Settings]
  : never

/** Any type's setting that is on or off. */
type Flag = FlagsOf<SlideParts[KnownKind]['settings']>

/** Changes a slide's settings. It is undefined for a reader. */
export const changeOf = <Kind extends KnownKind>({ slide, edit }: EditorProps<Kind>) =>
  edit &&
  ((changes: Partial<SlideParts[Kind]['settings']>) => edit((doc) => setSettings(doc, slide.id, changes)))

export function SettingSwitch({
  slide,
  edit,
  name,
  description,
}: EditorProps<KnownKind> & { name: Flag; description?: ReactNode }) {
  const { t } = useTranslation()
  const flags: Partial<Record<Flag, boolean>> = slide.settings
  return (
    <Switch
      label={t(`settings.${name}`)}
      description={description}
      checked={flags[name] ?? false}
      disabled={!edit}
      onChange={() => edit?.((doc) => setSettings(doc, slide.id, { [name]: !flags[name] }))}
    />
  )
}
