import type { Scene } from '#schema/elements/scene.ts'
import { SlidePicture } from '../../../ui/slide/SlidePicture.tsx'
import classes from './inspector.module.css'

interface SceneButtonProps {
  scene: Scene
  name: string
  /** Makes it one of a set of choices. */
  pressed?: boolean
  /** Its name is only a tooltip. */
  small?: boolean
  onClick(): void
}

/** A small slide to pick: a theme, a layout, or a slide of a template. */
export function SceneButton({ scene, name, pressed, small, onClick }: SceneButtonProps) {
  return (
    <button type="button" className={classes.scene} aria-pressed={pressed} title={name} onClick={onClick}>
      <span className={classes.scenePicture}>
        <SlidePicture scene={scene} hints />
      </span>
      {!small && <span className={classes.sceneName}>{name}</span>}
    </button>
  )
}
