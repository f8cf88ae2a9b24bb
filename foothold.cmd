@echo off
rem Runs Foothold. In a checkout it first builds the program, if the sources have changed since the last build.
rem This file stays ASCII, because the console's code page is not known.
setlocal DisableDelayedExpansion
set "FOOTHOLD_HOME=%~dp0"

if not defined JAVA_HOME goto search
set "FOOTHOLD_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%FOOTHOLD_JAVA%" goto locate

:search
set "FOOTHOLD_JAVA=java"
where /q java
if not errorlevel 1 goto locate
>&2 echo foothold: Java was not found; install JDK 17 or later, or set JAVA_HOME.
exit /b 2

:locate
set "FOOTHOLD_LIB=%FOOTHOLD_HOME%lib"
if not exist "%FOOTHOLD_HOME%pom.xml" goto run
set "FOOTHOLD_LIB=%FOOTHOLD_HOME%.launcher"
if not exist "%FOOTHOLD_LIB%" mkdir "%FOOTHOLD_LIB%"

rem The sources have changed when the list of their names, sizes and times has. Each run writes a list of its own,
rem since two may start together in a pipeline. These times are in minutes, which is all that cmd can read.
set "FOOTHOLD_LIST=%FOOTHOLD_LIB%\sources-%RANDOM%-%TIME:~-2%.txt"
pushd "%FOOTHOLD_HOME%"
type nul >"%FOOTHOLD_LIST%"
for %%F in (pom.xml core\pom.xml app\pom.xml) do echo "%%F" %%~zF %%~tF >>"%FOOTHOLD_LIST%"
for /r core\src\main %%F in (*) do echo "%%F" %%~zF %%~tF >>"%FOOTHOLD_LIST%"
for /r app\src\main %%F in (*) do echo "%%F" %%~zF %%~tF >>"%FOOTHOLD_LIST%"
popd
if not exist "%FOOTHOLD_LIB%\foothold.jar" goto build
if not exist "%FOOTHOLD_LIB%\sources.txt" goto build
fc /b "%FOOTHOLD_LIST%" "%FOOTHOLD_LIB%\sources.txt" >nul 2>&1
if errorlevel 1 goto build
del "%FOOTHOLD_LIST%"
goto run

:build
where /q mvn
if not errorlevel 1 goto maven
del "%FOOTHOLD_LIST%"
>&2 echo foothold: Maven was not found; install Maven 3.8 or later to build Foothold.
exit /b 2

:maven
>&2 echo foothold: Building, which happens on first use and after the sources change...
pushd "%FOOTHOLD_HOME%"
call mvn -B -q -pl app -am -Dquick package <nul >".launcher\build.log" 2>&1
set "FOOTHOLD_BUILD=%ERRORLEVEL%"
popd
if not "%FOOTHOLD_BUILD%"=="0" goto failed
copy /y "%FOOTHOLD_HOME%app\target\foothold.jar" "%FOOTHOLD_LIB%\foothold.jar" >>"%FOOTHOLD_LIB%\build.log"
if errorlevel 1 goto failed
move /y "%FOOTHOLD_LIST%" "%FOOTHOLD_LIB%\sources.txt" >nul
goto run

:failed
del "%FOOTHOLD_LIST%"
>&2 type "%FOOTHOLD_LIB%\build.log"
>&2 echo foothold: The build failed; its output is above. If Foothold is running in another window, close it first.
exit /b 4

:run
rem The Unix launcher gives the reasons for these options.
"%FOOTHOLD_JAVA%" -XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:FreqInlineSize=100 -XX:MaxRAMPercentage=50 -XX:MaxNewSize=24m -XX:-UsePerfData -Xlog:disable %JAVA_OPTS% -jar "%FOOTHOLD_LIB%\foothold.jar" %*
exit /b %ERRORLEVEL%
