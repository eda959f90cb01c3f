import {clamp} from '../engine/lists.ts';
import {Music} from '../sound/music.ts';
import {commonSettings, volumeStep} from '../storage/common-settings.ts';
import type {Settings} from '../storage/settings.ts';
import type {Binding} from '../ui/bindings.ts';
import type {Message, Screen} from './screen.ts';

/** The music's keys and its place in the frame. */
export class Jukebox {
  private readonly music: Music;
  /** Over ssh the sound would come out of the server, so that mute holds for one run and is not remembered. */
  private remoteMute: boolean | undefined;
  private unavailable = false;

  constructor(
    private readonly settings: Settings,
    remote: boolean,
    private readonly say: (message: Message) => void,
  ) {
    this.remoteMute = remote ? true : undefined;
    this.music = new Music({
      onUnavailable: () => {
        this.unavailable = true;
        say({text: 'No sound device was found, so there is no music.', tone: 'muted'});
      },
    });
  }

  get status(): string {
    const note = this.muted ? ' muted' : this.unavailable ? ' no sound' : '';
    return `Volume ${this.settings.get(commonSettings.volume)}%${note}`;
  }

  playsFor(screens: readonly Screen[]): boolean {
    return screens.some(
      ({music}) => music === 'always' || (music === 'optional' && this.settings.get(commonSettings.musicEverywhere)),
    );
  }

  setPlaying(playing: boolean): void {
    this.music.set({playing, volume: playing && !this.muted ? this.settings.get(commonSettings.volume) : 0});
  }

  stop(): void {
    this.music.stop();
  }

  bindings(playing: boolean): Binding[] {
    const report = (): void =>
      this.say({
        text: playing ? `${this.status}.` : `${this.status}. Music plays in 2048; Settings can add it elsewhere.`,
      });
    const turn = (key: string): void => {
      this.settings.set(
        commonSettings.volume,
        clamp(this.settings.get(commonSettings.volume) + (key === 'u' ? volumeStep : -volumeStep), 0, 100),
      );
      report();
    };
    const mute = (): void => {
      if (this.remoteMute === undefined) this.settings.set(commonSettings.muted, !this.muted);
      else this.remoteMute = !this.remoteMute;
      report();
    };
    return [
      {keys: ['m'], label: playing ? 'mute' : undefined, help: 'mute the music', run: mute},
      {keys: ['u', 'd'], shownAs: 'u d', label: playing ? 'volume' : undefined, help: 'volume up, down', run: turn},
    ];
  }

  private get muted(): boolean {
    return this.remoteMute ?? this.settings.get(commonSettings.muted);
  }
}
