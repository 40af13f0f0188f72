; Installs for one user, so no administrator is asked for. recipe/windows.py defines the capitalised names.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor ${COMPRESSOR}
Name "body2vec"
BrandingText "body2vec ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\body2vec"

!include LogicLib.nsh
!include MUI2.nsh

!define APPS_ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\body2vec"
!define PYTHON "$INSTDIR\runtime\pythonw.exe"
!define START "-I -B -X utf8 -m bundled.start"

!define MUI_ICON "${BUNDLE}\body2vec.ico"
!define MUI_UNICON "${BUNDLE}\body2vec.ico"
!define MUI_FINISHPAGE_RUN "${PYTHON}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${START}"
!insertmacro MUI_PAGE_LICENSE "${BUNDLE}\licences\README.txt"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

LangString KEPT ${LANG_ENGLISH} "body2vec will be removed. Your patients, scans and reports are kept."
LangString KEPT ${LANG_SPANISH} "Se quitará body2vec. Sus pacientes, escaneos e informes se conservan."
LangString OPEN ${LANG_ENGLISH} "body2vec is open. Close it, then try again."
LangString OPEN ${LANG_SPANISH} "body2vec está abierto. Ciérrelo y vuelva a intentarlo."

; Only by name: someone may have saved their own files in this folder.
!macro RemoveProgram
  ${DoWhile} ${FileExists} "${PYTHON}"
    ClearErrors
    Delete "${PYTHON}" ; Fails while it runs.
    ${If} ${Errors}
    ${AndIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(OPEN)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\runtime"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\body2vec.cmd"
  Delete "$INSTDIR\body2vec.ico"
!macroend

Section
  ${If} ${FileExists} "$INSTDIR\body2vec.cmd"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\remove.exe"
  SetOutPath "$DOCUMENTS" ; Where the shortcut starts.
  CreateShortcut "$SMPROGRAMS\body2vec.lnk" "${PYTHON}" "${START}" "$INSTDIR\body2vec.ico"
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayName "body2vec"
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayIcon "$INSTDIR\body2vec.ico"
  WriteRegStr HKCU "${APPS_ENTRY}" UninstallString '"$INSTDIR\remove.exe"'
  WriteRegDWORD HKCU "${APPS_ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\remove.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\body2vec.lnk"
  DeleteRegKey HKCU "${APPS_ENTRY}"
SectionEnd
