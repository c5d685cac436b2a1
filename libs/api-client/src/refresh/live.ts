import { AUTHORING_TAGS } from './authoring';
import type { RefreshRules } from './rules';

const recording = { invalidatesTags: ['TeacherLive', 'Live', 'TeacherUploads'] } as const;
const register = { invalidatesTags: ['TeacherLive', 'Live', 'Gradebook'] } as const;

export const liveRules: RefreshRules = {
  // Sent every few seconds during a class.
  addRecordingPiece: { invalidatesTags: [] },
  markAttendance: register,
  markWholeClass: register,
  setRecordingPartHidden: recording,
  removeRecordingPart: recording,
  addRecordingToCourse: { invalidatesTags: ['TeacherLive', ...AUTHORING_TAGS] },
};
