import { SimpleGrid } from '@mantine/core'
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { LAYOUT_IDS, type LayoutId, layoutElements } from '#schema/design/layouts.ts'
import { useLook } from '../use-workbench.ts'
import { SceneButton } from './SceneButton.tsx'

/** Every layout in the open slide's look, with sample text. */
export function LayoutGrid({ onPick }: { onPick(layout: LayoutId): void }) {
  const { t } = useTranslation()
  const look = useLook()
  const layouts = useMemo(
    () =>
      LAYOUT_IDS.map((id) => ({
        id,
        scene: { look, elements: layoutElements(id, (role) => t(`layouts.samples.${role}`)) },
      })),
    [look, t],
  )
  return (
    <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
      {layouts.map(({ id, scene }) => (
        <SceneButton key={id} scene={scene} name={t(`layouts.names.${id}`)} onClick={() => onPick(id)} />
      ))}
    </SimpleGrid>
  )
}
